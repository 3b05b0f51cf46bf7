import { expect, it } from 'vitest';
import { parseGraph } from '../../src/notation/graph.ts';
import { parseMap } from '../../src/notation/map.ts';
import { GRAPHS_OF_ORDER, OVERSIZED } from './oversized.ts';

it.each(Object.entries(GRAPHS_OF_ORDER))('as %s, 500 vertices are read and 501 refused', (_, write) => {
  expect(parseGraph(write(500)).labels).toHaveLength(500);
  expect(() => parseGraph(write(501))).toThrow(/plus de 500 sommets/);
});

it('does not take a matrix’s weights for more vertices', () => {
  const vertices = [...Array(260).keys()];
  const rows = vertices.map((u) => `[${vertices.map((v) => (v === 0 ? 1000 + u : 0))}]`);
  expect(parseGraph(`S = [${vertices.map((v) => `'s${v}'`)}]\nM = [${rows}]`).labels).toHaveLength(260);
});

it('reads a map of two million cells', () => {
  expect(parseMap(`${'.'.repeat(2000)}\n`.repeat(1000)).cells).toHaveLength(2_000_000);
});

it.each(Object.entries(OVERSIZED))('names the limit that a huge input passes: %s', (_, [read, write]) => {
  expect(() => read(write())).toThrow(/au plus (500 sommets|2\s000\s000 cases)/);
});

it('refuses endless brackets', () => {
  expect(() => parseGraph('['.repeat(100_000))).toThrow(/trop de parenthèses/);
});
