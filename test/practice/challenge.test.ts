import { expect, test } from 'vitest';
import { parseMap } from '../../src/notation/map.ts';
import { standingOf } from '../../src/practice/challenge.ts';
import { run } from '../support/inputs.ts';
import { graph, spaced } from './support.ts';

const GREEDY = { algo: 'glouton', heuristic: 'euclidienne-carre' };
const DEPTH = { algo: 'profondeur' };
const DIJKSTRA = { algo: 'dijkstra', allowNegative: true };
const TRAP = 'S->A:2, S->B:3, B->A:-2, A->T:2';

test.each([
  [parseMap('A#.../.#.#D/.....'), GREEDY, 1, true, 'coûte 9, le meilleur 7'],
  [parseMap('A...D'), GREEDY, 1, false, 'le meilleur : il coûte 4'],
  [parseMap('A.#.D'), GREEDY, 1, false, 'rester un chemin'],
  [graph('A-B-Z, A-Z', { goal: 'Z' }), DEPTH, 2, true, 'coûte 2, le meilleur 1'],
  [graph('A-B-C-Z, A-D-Z', { goal: 'Z' }), DEPTH, 2, false, 'il faut atteindre 4'],
  [graph('A-B', { goal: 'A' }), DEPTH, 2, false, 'il coûte 0'],
  [graph('A-B'), DEPTH, 2, false, 'une arrivée'],
  [graph(TRAP, { start: 'S', goal: 'T' }), DIJKSTRA, 1, true, 'coûte 4, le meilleur 3'],
  [graph('S->T:-3, S->B:1, B->T:-5', { start: 'S', goal: 'T' }), DIJKSTRA, 2, false, 'pas être négatif'],
  [graph(TRAP, { start: 'S' }), DIJKSTRA, 1, true, 'place A à 2, alors que sa distance est 1'],
  [graph('S->A:2, A->T:-1', { start: 'S' }), DIJKSTRA, 1, false, 'toutes les distances sont justes'],
  [graph('S->A:1, A->S:-2, A->T:1', { start: 'S', goal: 'T' }), DIJKSTRA, 1, false, 'cycle'],
  [graph('S->A:1, A->S:-2', { start: 'S' }), DIJKSTRA, 1, false, 'cycle'],
  [graph(`${TRAP}, S->D:1, D->E:-5, E->D:1`, { start: 'S', goal: 'T' }), DIJKSTRA, 1, false, 'cycle'],
  [graph(`${TRAP}, D->E:-5, E->D:1`, { start: 'S', goal: 'T' }), DIJKSTRA, 1, false, 'cycle'],
])('challenge %#', (input, settings, factor, won, words) => {
  const standing = standingOf({ kind: 'challenge', factor }, run(input, settings));
  expect(spaced(standing.text)).toContain(words);
  expect(standing.won).toBe(won);
});
