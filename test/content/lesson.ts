// Gives tests a lesson's own figures, programs and words, so that what it claims is checked against what it shows.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { formatNumber } from '../../src/core/french.ts';
import { ALGORITHM_NAMES } from '../../src/figures/library.ts';
import { readFrontMatter } from '../../src/integration/content/front-matter.ts';
import { Lesson } from '../../src/integration/markdown/lesson.ts';
import { collectFences } from '../../src/integration/markdown/passes/figures.ts';
import { resolveReferences } from '../../src/integration/markdown/passes/references.ts';
import { parse } from '../../src/integration/markdown/syntax/parse.ts';
import { listTags } from '../../src/integration/markdown/tag-catalogue.ts';
import { arianeTags, descendants } from '../../src/integration/markdown/tree.ts';
import { parseGraph } from '../../src/notation/graph.ts';
import { readInput } from '../../src/tags/reading/input.ts';
import { readLanes } from '../../src/tags/reading/lanes.ts';
import { run } from '../support/inputs.ts';

function callOf(tag, file) {
  return {
    tag: tag.name,
    origin: { file, line: tag.line },
    attributes: Object.fromEntries(tag.attributes.map(({ name, value }) => [name, value])),
    lines: {},
    blocks: tag.fences ?? [],
    referent: tag.referent && callOf(tag.referent, file),
  };
}

export function readLesson(name) {
  const file = `content/${name}.mdx`;
  const { body } = readFrontMatter(readFileSync(file, 'utf8'));
  const lesson = new Lesson(file, { tags: listTags() });
  const root = parse(body, 1, lesson);
  collectFences(root, lesson);
  resolveReferences(root, lesson);
  const calls = arianeTags(root).map((tag) => callOf(tag, file));
  const fences = descendants(root).filter(({ type }) => type === 'fence');

  return {
    /** Fails unless the lesson has these words, bold type aside. */
    says(words) {
      const text = body.replaceAll('**', '');
      const plain = words.replace(/[\u00a0\u202f]/g, ' ');
      expect(text.includes(plain), `${file} should say: ${plain}`).toBe(true);
    },
    async figure(id) {
      const call = calls.find(({ attributes }) => attributes.id === id);
      const { input } = await readInput(call, ALGORITHM_NAMES);
      const lanes = /Graphe|Python/.test(call.tag) ? [] : readLanes(call, input, ALGORITHM_NAMES, false);
      const runs = lanes.map((lane) => run(input, lane));
      return { input, lanes, runs, opening: Number(call.attributes.etape), program: call.blocks[0]?.text };
    },
    /** The code block that holds this text. */
    code: (text) => fences.find((fence) => fence.text.includes(text)).text,
  };
}

/** The value of a Python expression, after running `source`. */
export function python(source, expression) {
  const input = `${source}\nimport json\nprint(json.dumps(${expression}))`;
  return JSON.parse(execFileSync('python3', ['-'], { input }));
}

export function named(search, vertices) {
  return Array.from(vertices, (vertex) => search.problem.graph.label(vertex));
}

export function orderOf(search) {
  return named(search, search.scene(Infinity).state.order.view());
}

/** The events of one kind, with the step at which each is shown. */
export function eventsOf(search, kind) {
  return Array.from({ length: search.lastStep + 1 }, (_, step) =>
    search.scene(step).events.flatMap((event) => (event.name === kind ? { ...event, step } : [])),
  ).flat();
}

/** A search's trace table, as the rows of a Markdown table. */
export function traceTable(input, algo) {
  const search = run(input, { algo });
  const rows = eventsOf(search, 'take').map(({ vertex, step }) => {
    const values = search.scene(step).state.values(algo === 'largeur' ? 'dist' : 'g');
    const cells = Array.from(values, (value) => (Number.isNaN(value) ? '∞' : formatNumber(value)));
    return `| ${[input.labels[vertex], ...cells].join(' | ')} |`;
  });
  return [`${input.labels.join(' | ')} |`, `|${' --- |'.repeat(input.labels.length + 1)}`, ...rows].join(
    '\n',
  );
}

/** The graph once the reader has given the link between two vertices a weight, or removed it. */
export function withLink(input, from, to, weight) {
  const adjacency = input.adjacency.map((arcs) => [...arcs]);
  const [u, v] = [from, to].map((label) => input.labels.indexOf(label));
  for (const [tail, head] of input.directed
    ? [[u, v]]
    : [
        [u, v],
        [v, u],
      ]) {
    adjacency[tail] = adjacency[tail].filter((arc) => arc.to !== head);
    if (weight !== undefined) adjacency[tail].push({ to: head, weight });
    adjacency[tail].sort((a, b) => a.to - b.to);
  }
  return { ...input, adjacency };
}

export function graph(text) {
  return { ...parseGraph(text, {}), start: 0, goal: -1 };
}

export function neighbourLists(input) {
  return input.adjacency.map((arcs) => arcs.map(({ to }) => to));
}

/** Every order of visit from the start, as the order of neighbours varies. */
export function everyOrder(input, algo) {
  const permutations = (items) =>
    items.length === 0
      ? [[]]
      : items.flatMap((item, i) => permutations(items.toSpliced(i, 1)).map((rest) => [item, ...rest]));
  const variants = input.adjacency.reduce(
    (heads, arcs) => heads.flatMap((head) => permutations(arcs).map((order) => [...head, order])),
    [[]],
  );
  return new Set(variants.map((adjacency) => orderOf(run({ ...input, adjacency }, { algo })).join(', ')));
}
