import * as fc from 'fast-check';
import { execFileSync } from 'node:child_process';
import { globSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { arcsFrom } from '../../src/core/graph.ts';
import { seededRandom } from '../../src/core/random.ts';
import { readListing } from '../../src/notation/listing.ts';
import { graphs, grids, mazeInput, run } from '../support/inputs.ts';

function listing(algo, file) {
  return readListing(
    readFileSync(`src/algorithms/${algo}/${file}`, 'utf8'),
    file.endsWith('.py') ? 'python' : 'pseudo',
  );
}

function inPython(source, runs) {
  const cases = runs.map(({ problem: { graph, start, goal, heuristic, seed } }) => {
    const random = seededRandom(seed);
    const vertices = [...Array(graph.order).keys()];
    return {
      source,
      start,
      goal,
      function: /^def (\w+)/m.exec(source)[1],
      arcs: vertices.map((u) => arcsFrom(graph, u).map(({ to, weight }) => [to, weight])),
      estimates: vertices.map((v) => heuristic.estimate(v)),
      draws: seed === undefined ? [] : Array.from({ length: 1000 }, () => random(2 ** 32) / 2 ** 32),
    };
  });
  return JSON.parse(
    execFileSync('python3', ['test/algorithms/run-listings.py'], { input: JSON.stringify(cases) }),
  );
}

function expectLinesForEveryEvent(algo, name, runs) {
  const recorded = new Set(
    runs.flatMap(({ events }) =>
      Array.from(events.kind.subarray(0, events.length), (kind) => events.names[kind]),
    ),
  );
  for (const extension of ['py', 'txt']) {
    const named = listing(algo, `${name}.${extension}`).lines.flatMap(({ events }) => events);
    expect(named).toEqual(expect.arrayContaining([...recorded]));
  }
}

const withEstimates = graphs().chain((input) =>
  fc
    .array(fc.nat(12), { minLength: input.labels.length, maxLength: input.labels.length })
    .map((estimates) => ({ ...input, estimates })),
);
const inputs = await fc.sample(fc.oneof(withEstimates, grids()), { seed: 3, numRuns: 300 });
const visited = (search) => [...search.scene(Infinity).state.order.view()];

describe('the Python that readers see does what they watch', () => {
  it.each([
    ['largeur', 'listing-goal'],
    ['pile', 'listing-goal'],
    ['profondeur', 'listing-goal'],
    ['dijkstra', 'listing-goal'],
    ['glouton', 'listing'],
    ['a-etoile', 'listing'],
  ])('%s, to a goal', (algo, name) => {
    const runs = inputs.map((input) => run(input, { algo, fine: true }));
    const expected = runs.map((search) => ({
      result: search.result.path ?? null,
      order: visited(search).filter((v) => v !== search.problem.goal),
    }));
    expect(inPython(listing(algo, `${name}.py`).source, runs)).toEqual(expected);
    expectLinesForEveryEvent(algo, name, runs);
  });

  it.each([0, 0.5, 1.5, 4])('a-etoile, with a weight of %d', (weight) => {
    const runs = inputs.map((input) => run(input, { algo: 'a-etoile', weight }));
    const weigh = (code) => runs[0].algorithm.weigh(code, weight);
    const { source, lines } = listing('a-etoile', 'listing.py');
    expect(inPython(weigh(source), runs).map(({ order }) => order)).toEqual(
      runs.map((search) => visited(search).filter((v) => v !== search.problem.goal)),
    );
    const shown = lines.flatMap(({ tokens }) => tokens.map(([text]) => weigh(text))).join('');
    expect(shown).toContain(`(g[v] + ${weight} * h(v), h(v), v)`);
  });

  const byVertex = (value) => (state) =>
    Object.fromEntries([...state.order.view()].map((v) => [v, value(state, v)]));
  it.each([
    ['largeur', byVertex((state, v) => state.values('dist')[v])],
    ['dijkstra', byVertex((state, v) => state.values('g')[v])],
    ['pile', byVertex((state, v) => (state.parent[v] < 0 ? null : state.parent[v]))],
    ['profondeur', (state) => [...state.order.view().toSorted()]],
  ])('%s, with no goal', (algo, resultOf) => {
    const runs = inputs.map((input) => run({ ...input, goal: -1 }, { algo, fine: true }));
    const expected = runs.map((search) => ({
      result: resultOf(search.scene(Infinity).state),
      order: visited(search),
    }));
    expect(inPython(listing(algo, 'listing.py').source, runs)).toEqual(expected);
    expectLinesForEveryEvent(algo, 'listing', runs);
  });

  it.each(['creusement', 'kruskal', 'prim', 'wilson'])('%s, given the same draws', (algo) => {
    const runs = Array.from({ length: 20 }, (_, seed) =>
      run(mazeInput(3 + (seed % 2), 4, { seed }), { algo }),
    );
    inPython(listing(algo, 'listing.py').source, runs).forEach(({ result }, i) => {
      const { state, problem } = runs[i].scene(Infinity);
      const carved = [...state.edges.keys()].filter((edge) => state.edges[edge]);
      expect(result.map(([u, v]) => problem.graph.edgeBetween(u, v)).sort((a, b) => a - b)).toEqual(carved);
    });
    expectLinesForEveryEvent(algo, 'listing', runs);
  });
});

describe('the lines that decide a step are lit', () => {
  const TEST = /^\s*(if|elif|while|si|sinon si|tant qu(e|’il)) /;
  const files = globSync('*/listing*', { cwd: 'src/algorithms' }).map((path) => path.split(/[\\/]/));

  it.each(files)('%s/%s', (algo, file) => {
    const rows = listing(algo, file).lines.map(({ tokens, events }) => ({
      text: tokens.map(([text]) => text).join(''),
      events,
    }));
    expect(rows.filter(({ text, events }) => TEST.test(text) && events.length === 0)).toEqual([]);
    for (const { text, events } of rows)
      if (/u ==? t\b/.test(text)) expect(events).toContain(algo === 'profondeur' ? 'enter' : 'take');
  });

  it('but not the recursive call, on the first call of a depth-first search', () => {
    const search = run(mazeInput(2, 2), { algo: 'profondeur', fine: true });
    const names = (step) => search.scene(step).events.map(({ name }) => name);
    expect([names(0), names(1)]).toEqual([['enter'], ['enter', 'descend']]);
  });
});

it('keeps hidden blocks off the page but in the program', () => {
  const { lines, source } = readListing(
    'import x  # @hidden\r\n\r\ndef f():\r\n    return 1  # @end\r\n\r\ndef g():  # @hidden\r\n    pass\r\n',
    'python',
  );
  expect(lines.map(({ tokens, events }) => [tokens.map(([text]) => text).join(''), events])).toEqual([
    ['def f():', []],
    ['    return 1', ['end']],
  ]);
  expect(source).toBe('import x\n\ndef f():\n    return 1\n\ndef g():\n    pass\n');
});
