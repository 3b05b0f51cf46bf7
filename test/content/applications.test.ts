import { expect, it } from 'vitest';
import { run } from '../support/inputs.ts';
import { eventsOf, named, neighbourLists, python, readLesson, withLink } from './lesson.ts';

const { says, figure, code } = readLesson('6-applications');
const headline = async (id) => (await figure(id)).runs[0].result.headline;
const isBipartite = (input) =>
  run(input, { algo: 'bicoloration' }).result.headline === 'Le graphe est biparti';

it('quotes what its figures find', async () => {
  expect(await headline('reseau')).toMatch(/^3\s/);
  says(`le cycle ${(await headline('imports')).split(': ')[1]} se lit`);
  says(`On obtient : ${(await headline('matin')).split(': ')[1]}.`);
  const { input } = await figure('bavards');
  expect([input, withLink(input, 'E', 'G', 1)].map(isBipartite)).toEqual([true, false]);
});

it('reverses the order of finishing', async () => {
  const [search] = (await figure('taches')).runs;
  const finished = named(
    search,
    eventsOf(search, 'finish').map(({ vertex }) => vertex),
  );
  says(
    `dans l'ordre ${finished.join(', ')}. En le renversant, on obtient ${finished.toReversed().join(', ')}.`,
  );
});

it('has exactly one edge whose removal makes the graph bipartite', async () => {
  const { input } = await figure('intruse');
  const edges = neighbourLists(input).flatMap((list, u) =>
    list.filter((v) => u < v).map((v) => [input.labels[u], input.labels[v]]),
  );
  expect(edges.filter((ends) => isBipartite(withLink(input, ...ends)))).toEqual([['B', 'C']]);
});

it("gives a Kahn's algorithm that sorts, and refuses a cycle", async () => {
  const [clothes, imports] = await Promise.all(
    ['matin', 'imports'].map(async (id) => neighbourLists((await figure(id)).input)),
  );
  const [order, none] = python(
    code('def kahn'),
    `[kahn(dict(enumerate(G))) for G in ${JSON.stringify([clothes, imports])}]`,
  );
  expect(order.toSorted()).toEqual([...clothes.keys()]);
  clothes.forEach((list, u) => list.forEach((v) => expect(order.indexOf(u)).toBeLessThan(order.indexOf(v))));
  expect(none).toBeNull();
});
