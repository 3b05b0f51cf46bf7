import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { floydWarshall, graphs, run, weightMatrix } from '../support/inputs.ts';
import { eventsOf, named, orderOf, python, readLesson, traceTable, withLink } from './lesson.ts';

const { says, figure, code } = readLesson('4-dijkstra');

it('follows the searches from Tours to Nantes', async () => {
  const [naive] = (await figure('naif')).runs;
  const [search] = (await figure('course')).runs;
  expect(named(naive, naive.result.path)).toEqual(['Tours', 'Poitiers', 'Nantes']);
  expect(search.result.path).toHaveLength(4);
  const offer = (kind, town) => {
    const { other, value } = eventsOf(search, kind).find(({ vertex }) => named(search, [vertex])[0] === town);
    return { from: named(search, [other])[0], value };
  };
  const [first, better] = [offer('open', 'Paris'), offer('improve', 'Paris')];
  says(`depuis ${first.from}, à ${first.value} km ; puis ${better.from} propose ${better.value} km`);
  says(`le trajet par ${offer('open', 'Nantes').from}`);
  expect(orderOf(search)).toEqual(expect.arrayContaining(['Orléans', 'Paris']));
});

it('goes round the marsh that breadth-first search crosses', async () => {
  const { input, runs } = await figure('marais');
  expect(runs[0].result.path).toHaveLength(input.goal - input.start + 1);
  expect(runs[1].result.path.filter((cell) => input.cells[cell] === '5')).toEqual([]);
});

it('opens on the step where a negative weight comes too late', async () => {
  const {
    runs: [search],
    opening,
  } = await figure('descente');
  expect(search.scene(opening).events[0]).toMatchObject({ name: 'closed', value: 1 });
  expect(search.result).toMatchObject({ cost: 4, excess: 1 });
});

it('gives a heap version that finds the true distances', async () => {
  const inputs = await fc.sample(graphs(), { seed: 4, numRuns: 100 });
  const found = python(
    code('def dijkstra'),
    `[dijkstra([{arc["to"]: arc["weight"] for arc in arcs} for arcs in G], 0)
      for G in ${JSON.stringify(inputs.map(({ adjacency }) => adjacency))}]`,
  );
  const reachable = (row) => Object.fromEntries([...row.entries()].filter(([, cost]) => cost < Infinity));
  expect(found).toEqual(inputs.map((input) => reachable(floydWarshall(weightMatrix(input))[0])));
});

it('corrects its exercises', async () => {
  const { state } = (await figure('fermer')).runs[0].scene(Infinity);
  says(`aux distances ${Array.from(state.order.view(), (v) => state.values('g')[v]).join(', ')}.`);

  const table = (await figure('remplir')).input;
  const toF = run({ ...table, goal: table.labels.indexOf('F') }, { algo: 'dijkstra' });
  says(traceTable(table, 'dijkstra'));
  says(`le chemin ${named(toF, toF.result.path).join(', ')}, de coût ${toF.result.cost}`);

  const { input, lanes } = await figure('mentir');
  const [fooled, spared] = [-2, -1].map((weight) => run(withLink(input, 'B', 'C', weight), lanes[0]).result);
  says(`annonce ${fooled.cost} au lieu de ${fooled.cost - fooled.excess}`);
  expect(spared.excess).toBe(0);
});
