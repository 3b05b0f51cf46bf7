import { expect, it } from 'vitest';
import { edgeShapes, freeDirections } from '../../src/figures/views/graph-geometry.ts';
import { parseGraph } from '../../src/notation/graph.ts';
import { randomGraph } from '../../src/notation/random-graph.ts';
import { pierced, piercedAsDrawn } from '../notation/drawing.ts';

const inLine = (text, dx, dy) => {
  const graph = parseGraph(text);
  return { ...graph, positions: graph.labels.map((_, i) => ({ x: 60 + i * dx, y: 40 + i * dy })) };
};

it.each([
  ['A-B, B-C, C-D, A-C, A-D', 140, 0],
  ['A->B, B->C, A->C, C->A', 200, 100],
  ['Paris-Orléans, Orléans-Tours, Paris-Tours', 0, 130],
])('in %s, drawn in a line, the long edges alone go round', (text, dx, dy) => {
  const graph = inLine(text, dx, dy);
  expect(pierced(graph)).toBeGreaterThan(0);
  expect(piercedAsDrawn(graph)).toBe(0);
  for (const { from, to, line } of edgeShapes(graph, freeDirections(graph)))
    expect(line.includes('Q')).toBe(Math.abs(from - to) > 1);
});

it('arcs that bow apart do not bow into a vertex', () => {
  for (let seed = 0; seed < 20; seed++) {
    const graph = randomGraph({ order: 8, probability: 0.7, seed }, { directed: true, weighted: false });
    expect(piercedAsDrawn(graph), `seed ${seed}`).toBe(0);
  }
});
