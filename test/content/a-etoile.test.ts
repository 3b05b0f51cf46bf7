import { expect, it } from 'vitest';
import { MOVE_X, MOVE_Y } from '../../src/core/cells.ts';
import { DISTANCES } from '../../src/core/heuristic.ts';
import { withRandomWalls } from '../../src/notation/random-grid.ts';
import { floydWarshall, run, weightMatrix } from '../support/inputs.ts';
import { eventsOf, python, readLesson } from './lesson.ts';

const { says, figure, code } = readLesson('5-a-etoile/index');
const results = async (id) => (await figure(id)).runs.map(({ result }) => result);

it('opens on two paths of the same cost', async () => {
  const [blind, guided] = await results('boussole');
  expect(guided.cost).toBe(blind.cost);
});

it('works out three distances', () => {
  for (const [name, formula] of [
    ['euclidienne', '\\sqrt{dx^2 + dy^2}'],
    ['euclidienne-carre', 'dx^2 + dy^2'],
    ['manhattan', 'dx + dy'],
  ])
    says(`$${formula}$ | ${DISTANCES[name].distance(4, 3)} |`);
});

it('lists neighbours in the order of the figures, and stays on the map', () => {
  const [middle, corner] = python(
    code('DEPLACEMENTS ='),
    '[list(voisines(["...."] * 3, case)) for case in [(1, 1), (3, 0)]]',
  );
  expect(middle).toEqual([0, 1, 2, 3].map((move) => [1 + MOVE_X[move], 1 + MOVE_Y[move]]));
  expect(corner.join(' ')).toBe('2,0 3,1');
});

it('names the step at which each case of a neighbour is seen', async () => {
  const [search] = (await figure('quatre-cas')).runs;
  const first = (kind) => eventsOf(search, kind).find(({ step }) => step >= 5).step;
  says(`On l'ignore (étape ${first('wall')})`);
  says(`on l'ignore aussi (étape ${first('closed')})`);
  says(`rien ne change (étape ${first('keep')})`);
  says(`et le parent (étape ${first('improve')})`);
  says(`pour parent (étape ${first('open')})`);
});

it('has greedy search miss the shortest path about half the time', () => {
  const empty = { kind: 'grid', rows: 20, columns: 20, cells: '.'.repeat(400), start: 0, goal: 399 };
  const solved = Array.from({ length: 1500 }, (_, seed) => withRandomWalls(empty, 0.3, seed))
    .map((input) => run(input, { algo: 'glouton', heuristic: 'euclidienne-carre' }).result)
    .filter(({ path }) => path);
  expect(solved.filter(({ excess }) => excess > 0).length / solved.length).toBeCloseTo(0.5, 1);
});

it('loses with the squared distance, with or without g, and wins with g + h', async () => {
  const { input, runs } = await figure('trois-essais');
  const below = input.start + input.columns;
  const [greedy, squared, manhattan] = runs;
  expect(runs.map(({ result }) => result.cost)).toEqual([9, 9, 7]);
  for (const search of [greedy, squared])
    expect(search.scene(Infinity).state.order.view()).not.toContain(below);
  says(`à ${floydWarshall(weightMatrix(input))[below][input.goal]} pas de l'arrivée`);
  says(`$f = 1 + ${squared.problem.heuristic.estimate(below)}$`);
  says(`$f = 1 + ${manhattan.problem.heuristic.estimate(below)} = 7$`);
  expect((await results('fonceur'))[0].excess).toBeGreaterThan(0);
});

it('corrects its exercises', async () => {
  const [search] = (await figure('choisir')).runs;
  const { state, problem } = search.scene(Infinity);
  const f = (vertex) => state.values('g')[vertex] + problem.heuristic.estimate(vertex);
  says(`les valeurs ${Array.from(state.order.view(), f).join(', ')}.`);
  const [{ vertex, value }] = eventsOf(search, 'improve');
  const opened = eventsOf(search, 'open').find((event) => event.vertex === vertex);
  says(`${problem.graph.label(vertex)}, ouvert depuis A avec $g = ${opened.value}$, descend à ${value}`);
  says(`attend avec $f = ${f(4)}$`);

  const { input, lanes } = await figure('pieger');
  const walls = [2 * input.columns + 3, input.columns + 4];
  const cells = Array.from(input.cells, (cell, index) => (walls.includes(index) ? '#' : cell)).join('');
  const {
    result,
    problem: { graph },
  } = run({ ...input, cells }, lanes[0]);
  says(`en ${graph.label(walls[0])} et en ${graph.label(walls[1])}`);
  says(`${result.cost} pas, alors qu'on passe par le bas en ${result.cost - result.excess}`);
  for (const wall of [...input.cells].keys()) {
    if (wall === input.start || wall === input.goal) continue;
    const oneWall = [...input.cells].with(wall, '#').join('');
    expect(run({ ...input, cells: oneWall }, lanes[0]).result.excess).toBe(0);
  }
});
