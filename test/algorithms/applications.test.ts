import * as fc from 'fast-check';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { plainText } from '../../src/algorithms/sentence.ts';
import { edgesOf } from '../../src/core/drawn-graph.ts';
import { EdgeMark } from '../../src/core/state.ts';
import { readListing } from '../../src/notation/listing.ts';
import { readPasted } from '../../src/notation/pasted.ts';
import { floydWarshall, graphs, mazeInput, run, weightMatrix } from '../support/inputs.ts';

/** Most random graphs have a loop or a cycle, so each also comes without loops, and with few edges. */
function thinned(input, keep) {
  const adjacency = input.adjacency.map((arcs, from) => arcs.filter(({ to }) => keep(from, to)));
  return { ...input, adjacency };
}
const inputs = [...(await fc.sample(graphs(), { seed: 6, numRuns: 200 }))].flatMap((input) => [
  input,
  thinned(input, (u, v) => u !== v),
  thinned(input, (u, v) => (input.directed ? (u * 5) % 8 < (v * 5) % 8 : (u + v) % 2 === 1)),
]);
const undirected = inputs.filter(({ directed }) => !directed);
const directed = inputs.filter(({ directed }) => directed);

const reaches = (input) => floydWarshall(weightMatrix(input)).map((row) => row.map(Number.isFinite));
const finalState = (sweep) => sweep.scene(Infinity).state;
const cycleOf = (sweep) => [...finalState(sweep).list('cycle').view()];
const groupsOf = (sweep) => [...finalState(sweep).values('group')];
const orderOf = (sweep) => [...sweep.algorithm.lists(sweep.scene(Infinity))[1].vertices];

function hasCycle(input) {
  const reach = reaches(input);
  const edges = edgesOf(input);
  if (input.directed) return edges.some(({ from, to }) => reach[to][from]);
  return edges.length > reach.length - new Set(reach.map(String)).size;
}

function isBipartite(input) {
  const colourings = [...Array(2 ** input.labels.length).keys()];
  return colourings.some((bits) =>
    edgesOf(input).every(({ from, to }) => ((bits >> from) ^ (bits >> to)) & 1),
  );
}

/** The cycle follows edges, uses none twice, and is exactly what is drawn in red. */
function expectDrawnCycle(sweep) {
  const cycle = cycleOf(sweep);
  const edges = cycle.slice(1).map((v, i) => sweep.problem.graph.edgeBetween(cycle[i], v));
  const { edges: marks } = finalState(sweep);
  expect(cycle.at(-1)).toBe(cycle[0]);
  expect(new Set(cycle).size).toBe(edges.length);
  expect([...marks.keys()].filter((edge) => marks[edge] === EdgeMark.fault)).toEqual(
    edges.toSorted((a, b) => a - b),
  );
}

describe('against independent oracles', () => {
  it('gives two vertices one number exactly when a path joins them', () => {
    for (const input of undirected) {
      const sweep = run(input, { algo: 'composantes' });
      const groups = groupsOf(sweep);
      expect(groups.map((a) => groups.map((b) => a === b))).toEqual(reaches(input));
      expect(parseInt(sweep.result.headline)).toBe(new Set(groups).size);
    }
  });

  it('finds a cycle exactly when there is one', () => {
    for (const input of inputs) {
      const sweep = run(input, { algo: 'cycle' });
      expect(sweep.result.headline !== 'Aucun cycle').toBe(hasCycle(input));
      if (hasCycle(input)) expectDrawnCycle(sweep);
    }
  });

  it('two-colours a bipartite graph, and shows an odd cycle in any other', () => {
    for (const input of undirected) {
      const sweep = run(input, { algo: 'bicoloration' });
      const colours = groupsOf(sweep);
      expect(sweep.result.headline === 'Le graphe est biparti').toBe(isBipartite(input));
      if (isBipartite(input)) {
        for (const { from, to } of edgesOf(input)) expect(colours[from] + colours[to]).toBe(1);
      } else {
        expectDrawnCycle(sweep);
        expect((cycleOf(sweep).length - 1) % 2).toBe(1);
      }
    }
  });

  it('sorts an acyclic graph so that every arc goes forward, and shows a cycle in any other', () => {
    for (const input of directed) {
      const sweep = run(input, { algo: 'tri-topologique' });
      expect(sweep.result.headline === 'Aucun ordre topologique').toBe(hasCycle(input));
      if (hasCycle(input)) expectDrawnCycle(sweep);
      else {
        const ranks = input.labels.map((_, v) => orderOf(sweep).indexOf(v) + 1);
        expect([...finalState(sweep).values('rank')]).toEqual(ranks);
        for (const { from, to } of edgesOf(input)) expect(ranks[from]).toBeLessThan(ranks[to]);
      }
    }
  });

  it('has tried both answers often', () => {
    for (const [sample, holds] of [
      [directed, hasCycle],
      [undirected, hasCycle],
      [undirected, isBipartite],
    ]) {
      const count = sample.filter(holds).length;
      expect(Math.min(count, sample.length - count)).toBeGreaterThan(50);
    }
  });
});

const byVertex = (values) => ({ ...values });

it.each([
  ['composantes', undirected, (sweep) => byVertex(groupsOf(sweep).map((group) => group + 1))],
  ['cycle', inputs, (sweep) => cycleOf(sweep).length > 0],
  ['bicoloration', undirected, (sweep) => (cycleOf(sweep).length > 0 ? null : byVertex(groupsOf(sweep)))],
  [
    'tri-topologique',
    directed,
    (sweep) => (cycleOf(sweep).length > 0 ? { raised: 'cycle' } : orderOf(sweep)),
  ],
])('the Python listing of %s does what readers watch', (algo, sample, resultOf) => {
  const [python, pseudo] = [
    readListing(readFileSync(`src/algorithms/${algo}/listing.py`, 'utf8'), 'python'),
    readListing(readFileSync(`src/algorithms/${algo}/listing.txt`, 'utf8'), 'pseudo'),
  ];
  const cases = sample.map(({ adjacency, directed }) => ({
    ...{ source: python.source, function: /^def (\w+)/m.exec(python.source)[1] },
    ...{ directed, start: 0, goal: -1, estimates: [], draws: [] },
    arcs: adjacency.map((arcs) => arcs.map(({ to, weight }) => [to, weight])),
  }));
  const output = execFileSync('python3', ['test/algorithms/run-listings.py'], {
    input: JSON.stringify(cases),
  });
  const sweeps = sample.map((input) => run(input, { algo, fine: true }));
  expect(JSON.parse(output)).toEqual(
    sweeps.map((sweep) => ({ result: resultOf(sweep), order: [...finalState(sweep).order.view()] })),
  );
  for (const { lines } of [python, pseudo]) {
    expect(new Set(lines.flatMap(({ events }) => events))).toEqual(
      new Set(Object.keys(sweeps[0].algorithm.events)),
    );
  }
});

it('tells each story', async () => {
  const stories = [
    ['composantes', 'A-B, C'],
    ['cycle', 'A-B, B-C, C-D, D-B'],
    ['cycle', 'A-B'],
    ['cycle', 'A-A'],
    ['cycle', 'A->B, B->A'],
    ['cycle', 'A->B, A->C, C->B'],
    ['bicoloration', 'A-B, B-C'],
    ['bicoloration', 'A-B-C-A'],
    ['bicoloration', 'A-A'],
    ['tri-topologique', 'A->B, C->B'],
    ['tri-topologique', 'A->B, A->C, C->A'],
  ].map(([algo, graph]) => {
    const sweep = run(readPasted(graph), { algo, fine: true });
    const steps = Array.from({ length: sweep.lastStep + 1 }, (_, i) =>
      plainText(sweep.narrate(sweep.scene(i))),
    );
    const result = [sweep.result.headline, ...sweep.result.remarks.map(({ text }) => text)].join(' · ');
    return [`# ${algo} ${graph}`, ...steps, `=> ${result}\n`].join('\n');
  });
  await expect(stories.join('\n')).toMatchFileSnapshot('__snapshots__/applications.txt');
});

it.each([
  ['composantes', readPasted('A->B'), /non orienté.*A - B/],
  ['bicoloration', readPasted('A->B'), /non orienté.*A - B/],
  ['tri-topologique', readPasted('A-B'), /demande un graphe orienté.*A -> B/],
  ['tri-topologique', readPasted('D./.A'), /ni à une grille/],
  ['cycle', mazeInput(2, 2), /ni à un labyrinthe/],
])('%s refuses an input that does not suit it', (algo, input, message) => {
  expect(() => run(input, { algo })).toThrow(message);
});
