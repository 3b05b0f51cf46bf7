import { expect, test } from 'vitest';
import { library } from '../../src/figures/library.ts';
import { parseMap } from '../../src/notation/map.ts';
import { anotherInstance } from '../../src/practice/another.ts';
import { positionAfter } from '../../src/practice/position.ts';
import { KNOWN_SEARCHES } from '../../src/practice/spec.ts';
import { exposes, usualMistakes } from '../../src/practice/traps.ts';
import { floydWarshall, mazeInput, weightMatrix } from '../support/inputs.ts';
import { possibleOrders } from './oracle.ts';
import { game, graph } from './support.ts';

const MODEL = graph('A-B-C-D-E-F-G', { goal: 'G', h: {} });
const SEEDS = [1, 2, 3];

test.each(KNOWN_SEARCHES)('a new graph for %s exposes each usual mistake', (algo) => {
  for (const seed of SEEDS) {
    const input = anotherInstance(MODEL, { algo }, library, seed);
    expect(input.positions).toHaveLength(7);
    expect(usualMistakes(algo, MODEL).filter((mistake) => !exposes(game(input, { algo }), mistake))).toEqual(
      [],
    );
  }
});

test.each([
  ['largeur', ['pile', 'profondeur']],
  ['profondeur', ['largeur']],
  ['dijkstra', ['largeur']],
  ['glouton', ['a-etoile', 'dijkstra']],
  ['a-etoile', ['glouton', 'dijkstra']],
])('by the oracle, no run of the algorithms confused with %s is right', (algo, rivals) => {
  const input = anotherInstance(MODEL, { algo }, library, 4);
  const orders = (name) =>
    possibleOrders(name, weightMatrix(input), input.start, input.goal, (v) => input.estimates[v]);
  expect(rivals.flatMap(orders).filter((order) => orders(algo).includes(order))).toEqual([]);
});

test('a new graph for a whole depth-first search defeats marking on push', () => {
  const input = anotherInstance(graph('A-B-C-D-E-F-G'), { algo: 'profondeur' }, library, 1);
  const orders = (name) => possibleOrders(name, weightMatrix(input), input.start, input.goal, () => 0);
  expect(orders('pile').filter((order) => orders('profondeur').includes(order))).toEqual([]);
});

test('a new heuristic never overestimates', () => {
  for (const seed of SEEDS) {
    const input = anotherInstance(MODEL, { algo: 'a-etoile' }, library, seed);
    const distance = floydWarshall(weightMatrix(input));
    expect(input.estimates.filter((h, v) => h > distance[v][input.goal])).toEqual([]);
  }
});

test.each([
  ['a-etoile', parseMap('D.#/.5A')],
  ['dijkstra', parseMap('D.A')],
  ['largeur', mazeInput(20, 20)],
])('a new grid or maze for %s is small, has a path and exposes the mistakes', (algo, model) => {
  const input = anotherInstance(model, { algo }, library, 1);
  const played = game(input, { algo });
  expect(input.columns * input.rows).toBeLessThanOrEqual(35);
  expect(positionAfter(played, []).solution.at(-1)).toBe(input.goal);
  expect(usualMistakes(algo, model).every((mistake) => exposes(played, mistake))).toBe(true);
});
