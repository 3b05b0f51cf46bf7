import * as fc from 'fast-check';
import { parse } from 'valibot';
import { expect, it } from 'vitest';
import { edgesOf } from '../../src/core/drawn-graph.ts';
import { snapshotSchema } from '../../src/figures/classroom/link-schema.ts';
import { resized } from '../../src/figures/editors/another.ts';
import { painted } from '../../src/figures/editors/cell-editors.ts';
import { withEdge, withNewVertex, withVertexRemoved } from '../../src/figures/editors/graph-edits.ts';
import withNeighbours from '../../src/figures/editors/read-neighbours.ts';
import { adopt } from '../../src/figures/model/adopt.ts';
import { neighboursText } from '../../src/figures/panels/neighbours-text.ts';
import { parseGraph } from '../../src/notation/graph.ts';
import { layOut } from '../../src/notation/layout.ts';
import { parseMap } from '../../src/notation/map.ts';
import { mazeInput, SEEDED } from '../support/inputs.ts';

function drawn(text) {
  const graph = parseGraph(text);
  return { ...graph, positions: layOut(graph) };
}

it.each(['A-B, B-C', '0->1:2, 1->2:3'])(
  'edits of %s match a plain map of edges, and stay shareable',
  async (text) => {
    const opening = drawn(text);
    const edit = fc.tuple(fc.nat(3), fc.nat(), fc.nat(), fc.constantFrom(1, 2.5, -3));
    await fc.assert(
      fc.property(fc.array(edit, { maxLength: 60 }), (edits) => {
        let graph = opening;
        const name = (a, b) => (graph.directed ? [a, b] : [a, b].sort()).join(' ');
        const edges = () =>
          new Map(
            edgesOf(graph).map(({ from, to, weight }) => [
              name(graph.labels[from], graph.labels[to]),
              weight,
            ]),
          );
        const expected = edges();
        for (const [kind, first, second, weight] of edits) {
          const [u, v] = [first % graph.labels.length, second % graph.labels.length];
          const [a, b] = [graph.labels[u], graph.labels[v]];
          if (kind === 0) graph = withNewVertex(graph);
          else if (kind === 1) expected.set(name(a, b), weight);
          else if (kind === 2) expected.delete(name(a, b));
          else if (graph.labels.length > 1) {
            for (const edge of expected.keys()) if (edge.split(' ').includes(a)) expected.delete(edge);
            graph = withVertexRemoved(graph, u);
          }
          if (kind === 1 || kind === 2) graph = withEdge(graph, u, v, kind === 1 ? weight : undefined);
        }
        expect(edges()).toEqual(expected);
        parse(snapshotSchema, { input: graph, lanes: [], panels: [], mazeView: 'murs', step: 0 });
        for (const vertex of graph.labels.keys())
          expect(withNeighbours(graph, vertex, neighboursText(graph, vertex))).toEqual(graph);
      }),
      { ...SEEDED, numRuns: 60 },
    );
  },
);

it('reads an adjacency list in the order typed, and updates the other ends', () => {
  const graph = withNeighbours(drawn('A-B, B-C, D'), 0, '[d, C (2,5)]');
  expect([0, 1, 2, 3].map((vertex) => neighboursText(graph, vertex))).toEqual([
    'D\u00a0(1), C\u00a0(2,5)',
    'C\u00a0(1)',
    'A\u00a0(2,5), B\u00a0(1)',
    'A\u00a0(1)',
  ]);
});

it.each([
  ['Z', /pas de sommet/],
  ['B, B', /deux fois/],
  ['B (x)', /ne se lit pas/],
  ['B (2', /ne se lit pas/],
  ['B (1e13)', /ne dépasse pas/],
])('refuses the adjacency list %s', (typed, message) => {
  expect(withNeighbours(drawn('A-B'), 0, typed)).toMatch(message);
});

it('paints no wall on the start or the goal', () => {
  expect(painted(parseMap('D.A'), [0, 1, 2], '#').cells).toBe('.#.');
});

it('resizes around what is drawn, and keeps a corner a corner', () => {
  expect(resized(parseMap('D#./..A'), { columns: 4, rows: 3 })).toMatchObject({
    cells: '.#..........',
    start: 0,
    goal: 11,
  });
  expect(resized(parseMap('D#A'), { columns: 2, rows: 1 })).toMatchObject({ cells: '..', goal: 1 });
  expect(resized(mazeInput(3, 3), { columns: 5, rows: 2 })).toMatchObject({ start: 5, goal: 4 });
  expect(resized(mazeInput(3, 3), { columns: 5000, rows: 5000 })).toMatch(/limite/);
  expect(resized(mazeInput(3, 3), { columns: NaN, rows: 2 })).toMatch(/entier/);
});

it('follows a shared edit but keeps the ends that its author gave it', () => {
  const source = drawn('A-B, B-C, C-D');
  const own = { ...source, goal: 3 };
  const theirs = { input: { ...withVertexRemoved(source, 1), start: 1 }, opening: source };
  expect(adopt(theirs, { input: own, opening: own })).toMatchObject({
    labels: ['A', 'C', 'D'],
    start: 1,
    goal: 2,
  });
});

it('a maze keeps its ends in their corners through a single cell', () => {
  const cell = resized(mazeInput(3, 4), { columns: 1, rows: 1 });
  expect(resized(cell, { columns: 5, rows: 2 })).toMatchObject({ start: 5, goal: 4 });
});
