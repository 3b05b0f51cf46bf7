import { expect, it } from 'vitest';
import { floydWarshall, run, weightMatrix } from '../support/inputs.ts';
import { neighbourLists, python, readLesson, withLink } from './lesson.ts';

const { says, figure, code } = readLesson('1-graphes');
const verdict = (input, algo) => run(input, { algo }).result.headline;
const edgeCount = (input) => input.adjacency.flat().length / 2;
const isTree = (input) =>
  verdict(input, 'cycle') === 'Aucun cycle' && edgeCount(input) === input.labels.length - 1;

it('counts degrees and edges', async () => {
  const { input } = await figure('fete');
  const degrees = input.adjacency.map((arcs) => arcs.length);
  says(
    `valent ${degrees.join(', ')}. Leur somme est ${2 * edgeCount(input)}, pour ${edgeCount(input)} arêtes`,
  );
});

it('times the one-way streets, and writes the same graph in Python', async () => {
  const { input } = await figure('quartier');
  const { labels, adjacency } = input;
  const [station, square] = ['Gare', 'Place'].map((name) => labels.indexOf(name));
  const weights = weightMatrix(input);
  const time = floydWarshall(weights);
  says(`en ${weights[station][square]} minutes par la rue directe, mais en ${time[station][square]} minutes`);
  says(`tout le tour : ${time[square][station]} minutes`);
  const streets = (arcs) => Object.fromEntries(arcs.map(({ to, weight }) => [labels[to], weight]));
  expect(python(code('"Gare"'), 'G')).toEqual(
    Object.fromEntries(adjacency.map((arcs, u) => [labels[u], streets(arcs)])),
  );
});

it('shows three components, a tree, and a graph that one moved edge turns into a tree', async () => {
  const [islands, tree, almost] = await Promise.all(['archipel', 'chene', 'presque'].map(figure));
  expect(verdict(islands.input, 'composantes')).toMatch(/^3\s/);
  expect(verdict(islands.input, 'cycle')).toMatch(/A, B, C, D, A$/);
  expect(isTree(tree.input)).toBe(true);
  says(`${almost.input.labels.length} sommets et ${edgeCount(almost.input)} arêtes`);
  expect(isTree(almost.input)).toBe(false);
  expect(isTree(withLink(withLink(almost.input, 'A', 'B'), 'D', 'F', 1))).toBe(true);
});

it('has four simple paths from A to F in the quiz', async () => {
  const lists = neighbourLists((await figure('lecture')).input);
  const paths = (u, seen) =>
    u === 5 ? 1 : lists[u].reduce((sum, v) => sum + (seen.includes(v) ? 0 : paths(v, [...seen, v])), 0);
  expect(paths(0, [0])).toBe(4);
  expect(lists[3]).toEqual([2, 4, 5]);
});

it('turns the lists of one correction into the matrix of its exercise with the program of another', () => {
  const lists = '[[1, 2], [2], [3], [1]]';
  says(lists);
  expect(python(`${code('M = [[0, 1')}\n${code('def matrice')}`, `matrice(${lists}) == M`)).toBe(true);
});
