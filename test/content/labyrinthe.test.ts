import { expect, it } from 'vitest';
import { arcsFrom } from '../../src/core/graph.ts';
import { Maze } from '../../src/core/maze.ts';
import { climb } from '../../src/core/state.ts';
import { mazeInput, run } from '../support/inputs.ts';
import { eventsOf, python, readLesson } from './lesson.ts';

const { says, figure, code } = readLesson('3-labyrinthe');

function perfectMazes(side) {
  const lattice = new Maze({ rows: side, columns: side });
  const edges = [...lattice.passages.keys()].filter((edge) => lattice.isInner(edge));
  const subsets = edges.reduce((sets, edge) => sets.flatMap((set) => [set, [...set, edge]]), [[]]);
  return subsets.filter((set) => {
    const reached = new Set([0]);
    for (const cell of reached)
      for (const { to } of arcsFrom(lattice, cell))
        if (set.includes(lattice.edgeBetween(cell, to))) reached.add(to);
    return reached.size === side * side && set.length === side * side - 1;
  });
}

/** Follows every possible draw of the depth-first generator. */
function diggableMazes(side) {
  const lattice = new Maze({ rows: side, columns: side });
  const dig = (stack, seen, passages) => {
    if (stack.length === 0) return [passages.toSorted().join()];
    const cell = stack.at(-1);
    const fresh = arcsFrom(lattice, cell).filter(({ to }) => !seen.includes(to));
    if (fresh.length === 0) return dig(stack.slice(0, -1), seen, passages);
    return fresh.flatMap(({ to }) =>
      dig([...stack, to], [...seen, to], [...passages, lattice.edgeBetween(cell, to)]),
    );
  };
  return new Set(dig([0], [0], []));
}

it('counts the perfect mazes, and those that depth-first search can dig', () => {
  says(`il existe ${perfectMazes(3).length} labyrinthes parfaits`);
  says(`n'en produit que ${diggableMazes(3).size},`);
  says(`Elle a ${perfectMazes(2).length} labyrinthes parfaits`);
  says(`n'en produit que ${diggableMazes(2).size} :`);
});

it.each(['prim', 'kruskal'])('%s reaches all 192 mazes, but not evenly', (algo) => {
  const counts = new Map();
  let seed = 0;
  for (; seed < 20_000 || (counts.size < 192 && seed < 500_000); seed++) {
    const key = run(mazeInput(3, 3, { seed }), { algo })
      .scene(Infinity)
      .state.edges.join('');
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  const even = seed / 192;
  const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - even) ** 2 / even, 0);
  expect(counts.size).toBe(192);
  // The 99.9th percentile with 191 degrees of freedom.
  expect(chiSquared).toBeGreaterThan(257);
});

it.each([
  ['creusement', 'sinueux'],
  ['prim', 'du départ'],
  ['kruskal', 'courtes'],
  ['wilson', 'de Kruskal'],
])('gives the share of dead ends of %s', (algo, texture) => {
  const [{ text }] = run(mazeInput(400, 400), { algo }).result.remarks;
  says(`${texture} | ${Math.round(Number(text.replace(/\D/g, '')) / 1600)} % des cases`);
});

it("digs deeper than Python's recursion limit in 100 × 100 cells", () => {
  for (let seed = 0; seed < 10; seed++) {
    const { parent } = run(mazeInput(100, 100, { seed }), { algo: 'creusement' }).scene(Infinity).state;
    expect(parent.some((_, cell) => cell % 100 === 0 && climb(parent, cell).length > 1000)).toBe(true);
  }
});

it('describes its own mazes', async () => {
  const { rows, columns } = (await figure('petit')).input;
  says(`${rows * columns} cases, donc ${rows * columns - 1} passages`);
  const [walker] = (await figure('promeneur')).runs;
  const [flood] = (await figure('inondation')).runs;
  expect(eventsOf(walker, 'retreat').length).toBeGreaterThan(10);
  expect(walker.result.explored).not.toBe(flood.result.explored);

  const { input, runs } = await figure('breches');
  says(`Abattons ${input.loops} murs`);
  expect({ ...input, loops: 0 }).toEqual((await figure('dedale')).input);
  expect(runs.map(({ result }) => result.excess > 0)).toEqual([true, false]);
});

it('rebuilds a path from the parents, vertex 0 included', () => {
  expect(python(code('def chemin'), 'chemin({1: None, 0: 1, 2: 0}, 2)')).toEqual([1, 0, 2]);
});
