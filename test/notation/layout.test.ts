import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { edgesOf } from '../../src/core/drawn-graph.ts';
import { layOut } from '../../src/notation/layout.ts';
import { readPasted } from '../../src/notation/pasted.ts';
import { randomGraph } from '../../src/notation/random-graph.ts';
import { SEEDED } from '../support/inputs.ts';
import { crossings, outside, overlaps, pierced } from './drawing.ts';
import { namedGraphs } from './named-graphs.ts';

const drawn = (order, probability, seed, options = {}) =>
  randomGraph({ order, probability, seed }, { directed: false, weighted: false, ...options });
const binaryTree = (order) => Array.from({ length: order - 1 }, (_, i) => `${i >> 1}-${i + 1}`).join(', ');
const faults = (graph) => ({ overlaps: overlaps(graph), pierced: pierced(graph), outside: outside(graph) });
const NO_FAULT = { overlaps: 0, pierced: 0, outside: 0 };

const lessonGraphs = Array.from({ length: 150 }, (_, seed) =>
  drawn(8, 0.35, seed, { weighted: seed % 3 === 0 }),
);

it('draws the lessons’ random graphs cleanly, with few crossings', () => {
  for (const graph of lessonGraphs) expect(faults(graph)).toEqual(NO_FAULT);
  expect(lessonGraphs.reduce((sum, graph) => sum + crossings(graph), 0) / lessonGraphs.length).toBeLessThan(
    0.5,
  );
});

it('draws each edge with the given probability, and never leaves the start isolated', () => {
  const edges = lessonGraphs.flatMap(edgesOf).length;
  expect(edges / lessonGraphs.length / 28).toBeCloseTo(0.35, 1);
  expect(lessonGraphs.filter(({ adjacency }) => adjacency[0].length === 0)).toEqual([]);
  expect(drawn(5, 0, 1, { start: 3, directed: true }).adjacency[3]).toHaveLength(1);
});

it('draws any small graph cleanly, and the same way every time', async () => {
  await fc.assert(
    fc.property(namedGraphs(), (graph) => {
      const positions = layOut(graph);
      expect(faults({ ...graph, positions })).toEqual(NO_FAULT);
      expect(layOut(structuredClone(graph))).toEqual(positions);
    }),
    { ...SEEDED, numRuns: 100 },
  );
});

it.each([
  'Saint-Malo - Rennes : 70, Rennes - Le Mans : 155, Rennes - Nantes : 110, Nantes - Angers : 90, Angers - Le Mans : 95',
  'A-B-C-A, D-E, F, G-H-I-J-G',
  '0-1-2-3, 4-5-6-7, 8-9-10-11, 0-4-8, 1-5-9, 2-6-10, 3-7-11',
  Array.from({ length: 60 }, (_, i) => i).join('-'),
  binaryTree(31),
])('draws %s with no crossing', (text) => {
  const graph = readPasted(text);
  expect({ ...faults(graph), crossings: crossings(graph) }).toEqual({ ...NO_FAULT, crossings: 0 });
});

it('hangs a tree from its start, children in order', () => {
  const { positions } = readPasted(binaryTree(15));
  for (let parent = 0; parent < 7; parent++) {
    const [top, left, right] = [parent, 2 * parent + 1, 2 * parent + 2].map((v) => positions[v]);
    expect([top.y < left.y, left.y === right.y, left.x < top.x, top.x < right.x]).not.toContain(false);
  }
});

it('leads the arcs of a graph without cycles to the right', () => {
  const graph = readPasted('A->B, A->C, B->D, C->D, D->E, C->F, F->E, G->C');
  for (const { from, to } of edgesOf(graph))
    expect(graph.positions[from].x).toBeLessThan(graph.positions[to].x);
});

it('draws 50 vertices cleanly, and 500 without overlap', () => {
  expect(faults(drawn(50, 0.05, 1))).toEqual(NO_FAULT);
  const large = drawn(500, 0.004, 1);
  expect([overlaps(large), outside(large)]).toEqual([0, 0]);
});
