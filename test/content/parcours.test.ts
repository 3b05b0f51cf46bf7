import { expect, it } from 'vitest';
import { formatNumber } from '../../src/core/french.ts';
import { climb } from '../../src/core/state.ts';
import { run } from '../support/inputs.ts';
import {
  eventsOf,
  everyOrder,
  graph,
  neighbourLists,
  orderOf,
  python,
  readLesson,
  traceTable,
  withLink,
} from './lesson.ts';

const { says, figure, code } = readLesson('2-parcours');

it('draws a disconnected graph about one time in three', async () => {
  const { order, probability } = (await figure('tirage')).input.draw;
  const choose = (n, k) => (k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k);
  // Sums over the size k of vertex 0's component.
  const connected = (n) => {
    let split = 0;
    for (let k = 1; k < n; k++)
      split += choose(n - 1, k - 1) * connected(k) * (1 - probability) ** (k * (n - k));
    return 1 - split;
  };
  // An isolated start is given a neighbour, which connects the graph when the rest is connected.
  const mended = (1 - probability) ** (order - 1) * connected(order - 1);
  expect(1 - connected(order) - mended).toBeCloseTo(1 / 3, 1);
  says(`chacune des ${choose(order, 2)} paires avec la probabilité ${formatNumber(probability)}`);
});

it('backs up from 5 through 2, and reaches 5 after six edges', async () => {
  const {
    input,
    runs: [search],
  } = await figure('descente');
  const finished = eventsOf(search, 'finish').map(({ vertex }) => vertex);
  const { parent } = search.scene(Infinity).state;
  expect(finished.slice(0, 3)).toEqual([5, 2, 7]);
  expect([parent[2], parent[7], climb(parent, 5).length - 1]).toEqual([4, 4, 6]);
  expect(neighbourLists(input)[0]).toContain(5);
});

it('shows a stack whose order no depth-first search gives', async () => {
  const { input, runs } = await figure('fausse-pile');
  expect(orderOf(runs[1]).join(', ')).toBe('0, 3, 2, 1');
  expect(everyOrder(input, 'profondeur')).not.toContain('0, 3, 2, 1');
});

it('gives an iterative search with the order of the recursive one', async () => {
  const inputs = (await Promise.all(['tirage', 'fausse-pile', 'fil'].map(figure))).map(({ input }) => input);
  const orders = python(
    (await figure('iteratif')).program,
    `[profondeur_iteratif(G, 0) for G in ${JSON.stringify(inputs.map(neighbourLists))}]`,
  );
  expect(orders).toEqual(
    inputs.map((input) => [...run(input, { algo: 'profondeur' }).scene(Infinity).state.order.view()]),
  );
});

it('counts the insertions of a queue that marks on removal', () => {
  const counting = (source) => `${source.replace('file.append(v)', 'file.append(v); inserted.append(v)')}
inserted = []
cells = {(x, y) for x in range(10) for y in range(10)}
largeur_lente({(x, y): cells & {(x-1, y), (x, y-1), (x+1, y), (x, y+1)} for x, y in cells}, (0, 0))`;
  const slow = code('def largeur_lente');
  const [total, corner] = python(
    counting(slow),
    '[len(inserted), [[inserted.count((x, y)) or 1 for x in range(4)] for y in range(4)]]',
  );
  says(`s'exécute ${formatNumber(total)} fois`);
  says(corner.map((row) => row.join(' & ')).join(' \\\\ '));
  const checked = slow.replace('vus.add(u)', 'if u in vus: continue\n        vus.add(u)');
  says(`On retombe à ${python(counting(checked), 'len(inserted)')} insertions`);
});

it('corrects its exercises', async () => {
  const [thread] = (await figure('fil')).runs;
  expect(orderOf(thread).join('')).toBe('ABDECGF');
  says(traceTable((await figure('couches')).input, 'largeur'));

  const orders = everyOrder(graph('0-1, 0-2, 1-3, 2-4'), 'largeur');
  for (const order of ['0, 1, 2, 3, 4', '0, 2, 1, 4, 3', '0, 1, 2, 4, 3', '0, 1, 3, 2, 4'])
    says(`- [${orders.has(order) ? 'x' : ' '}] ${order}`);

  const { input, lanes } = await figure('ecoliers');
  expect(run(withLink(input, 'A', 'F', 1), lanes[0]).result).toMatchObject({ cost: 3, excess: 2 });
});
