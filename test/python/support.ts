import { readdirSync, readFileSync } from 'node:fs';
import { library } from '../../src/figures/library.ts';
import { parseGraph } from '../../src/notation/graph.ts';
import { parseMap } from '../../src/notation/map.ts';
import { check } from '../../src/python/check/check.ts';
import { withPython } from '../../src/python/in-node.ts';
import { record } from '../../src/python/record.ts';
import { Subject } from '../../src/python/subject.ts';
import { mazeInput } from '../support/inputs.ts';

export const execute = await withPython((execute) => execute);

export function graph(text) {
  const bare = parseGraph(text, {});
  return {
    ...bare,
    start: 0,
    goal: bare.labels.length - 1,
    positions: bare.labels.map(() => ({ x: 0, y: 0 })),
  };
}

export const INPUTS = {
  graph: graph('0-2, 0-3, 1-3, 1-4, 2-4, 2-5'),
  letters: graph('A-C, A-D, B-D, B-E, C-E, C-F'),
  directed: graph('0->2, 0->3, 3->1, 1->4, 2->4, 4->0, 2->5, 5->2'),
  weighted: graph('A-B: 5, A-C: 1, B-C: 2, B-D: 1, C-D: 6, D-E: 2'),
  grid: parseMap('.D.#./.#.#./....A'),
  terrain: parseMap('.555./D595A/.....'),
  maze: mazeInput(3, 4, { loops: 2 }),
};

/** Each file begins with `# task | input | call`, and a wrong one adds the mistake to name. */
export function programs(folder) {
  const path = `test/python/programs/${folder}`;
  return readdirSync(path).map((name) => {
    const code = readFileSync(`${path}/${name}`, 'utf8');
    const [task, input, call, mistake] = code.split('\n')[0].slice(2).split(' | ');
    return { name, code, call, task, input: INPUTS[input], mistake };
  });
}

export function trace(code, call, input = INPUTS.graph) {
  const subject = new Subject(input, library);
  return { subject, recording: record(execute, { code, call }, subject) };
}

export function verdictOf({ code, call, task, input }) {
  return check(execute, { code, call }, { task, model: input }, library);
}

/** A tag on line 10 of its lesson, whose code begins on line 12. */
export function pythonTag(attributes, code) {
  const pairs = [...attributes.matchAll(/(\w+)(?:="(.*?)")?/g)].map(([, name, value = true]) => [
    name,
    value,
  ]);
  const blocks = code === undefined ? [] : [{ text: code, language: 'python', line: 12 }];
  return {
    tag: 'Python',
    origin: { file: 'lecon.mdx', line: 10 },
    attributes: Object.fromEntries(pairs),
    lines: {},
    blocks,
  };
}
