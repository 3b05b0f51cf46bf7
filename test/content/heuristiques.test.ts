import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { floydWarshall, grids, run, SEEDED, weightMatrix } from '../support/inputs.ts';
import { eventsOf, orderOf, readLesson, traceTable } from './lesson.ts';

const { says, figure } = readLesson('5-a-etoile/heuristiques');
const results = async (id) => (await figure(id)).runs.map(({ result }) => result);

it('opens on the reopening of B', async () => {
  const {
    runs: [search],
    opening,
  } = await figure('reouverture');
  expect(orderOf(search).join('')).toBe('SBABT');
  expect(eventsOf(search, 'reopen')).toMatchObject([{ step: opening, value: 2 }]);
  says(`T garderait le coût ${eventsOf(search, 'open').at(-1).value}`);
});

it('draws true morals from its comparisons', async () => {
  const terrain = await figure('relief');
  const explored = terrain.runs.map(({ result }) => result.explored);
  expect(explored).toEqual([...new Set(explored)].sort((a, b) => b - a));
  expect(orderOf(terrain.runs[0])).toEqual(orderOf(run(terrain.input, { algo: 'dijkstra' })));
  for (const { result } of terrain.runs)
    expect(result.path.filter((cell) => terrain.input.cells[cell] === '5')).toEqual([]);

  const [exact, hasty] = await results('presse');
  expect(hasty.explored).toBeLessThan(exact.explored);
  expect(hasty.cost).toBeGreaterThan(exact.cost);
  expect((await results('biais')).map(({ excess }) => excess > 0)).toEqual([true, false]);
});

it('states true bounds on the cells closed and on the cost of weighted A*', async () => {
  await fc.assert(
    fc.property(grids(), fc.integer({ min: 1, max: 5 }), (input, weight) => {
      const distance = floydWarshall(weightMatrix(input))[input.start];
      const best = distance[input.goal];
      fc.pre(best < Infinity);
      const { state, problem } = run(input, { algo: 'a-etoile' }).scene(Infinity);
      distance.forEach((g, cell) => {
        const f = g + problem.heuristic.estimate(cell);
        if (f !== best) expect(state.order.view().includes(cell)).toBe(f < best);
      });
      expect(run(input, { algo: 'a-etoile', weight }).result.cost).toBeLessThanOrEqual(weight * best);
    }),
    SEEDED,
  );
});

it('corrects its table, whose heuristic is monotone', async () => {
  const { input, runs } = await figure('derouler');
  const { state } = runs[0].scene(Infinity);
  const h = input.estimates;
  input.adjacency.forEach((arcs, u) =>
    arcs.forEach(({ to, weight }) => expect(h[u]).toBeLessThanOrEqual(weight + h[to])),
  );
  says(traceTable(input, 'a-etoile'));
  says(`égal à ${Array.from(state.order.view(), (v) => state.values('g')[v] + h[v]).join(', ')}.`);
});
