import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseMap } from '../../src/notation/map.ts';
import { readPasted } from '../../src/notation/pasted.ts';
import { printMap } from '../../src/notation/print-map.ts';
import { shrink } from '../../src/practice/shrink.ts';
import { smallerGraphs } from '../../src/practice/shrink/smaller-graphs.ts';
import { graphs, run, SEEDED } from '../support/inputs.ts';

test('a map with no path shrinks to one wall between its ends', () => {
  const blocked = (grid) => run(grid, { algo: 'largeur' }).result.path === undefined;
  expect(printMap(shrink(parseMap('.5.#.../D..#.3A/...#...'), blocked))).toBe('D#A');
});

test('a long cycle shrinks to a triangle with the first names', () => {
  const cycle = { ...readPasted('A-B-C-D-E-F-G-A, C-H'), start: 0 };
  const hasCycle = ({ adjacency }) => adjacency.every((arcs) => arcs.length >= 2);
  expect(shrink(cycle, hasCycle).labels).toEqual(['A', 'B', 'C']);
});

test('every smaller graph is well formed', async () => {
  await fc.assert(
    fc.property(graphs(), (graph) => {
      for (const { adjacency, directed, labels, start, goal } of smallerGraphs(graph)) {
        const arcs = adjacency.flatMap((row, from) => row.map(({ to, weight }) => [from, to, weight]));
        const keys = new Set(arcs.map(String));
        expect(Math.max(start, goal, adjacency.length - 1, ...arcs.map(([, to]) => to))).toBe(
          labels.length - 1,
        );
        expect(new Set(arcs.map(([from, to]) => `${from},${to}`)).size).toBe(arcs.length);
        expect(directed || arcs.every(([from, to, weight]) => keys.has(`${to},${from},${weight}`))).toBe(
          true,
        );
      }
    }),
    { ...SEEDED, numRuns: 50 },
  );
});
