import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { graphOf } from '../../src/algorithms/pose.ts';
import { arcsFrom } from '../../src/core/graph.ts';
import { library } from '../../src/figures/library.ts';
import { mazeInput, run, SEEDED } from '../support/inputs.ts';

const side = fc.integer({ min: 1, max: 9 });
const mazeOf = (input) => graphOf(input, {}, library);
const passagesOf = (maze) => [...maze.passages.keys()].filter((edge) => maze.passages[edge]);

describe.each(['creusement', 'kruskal', 'prim', 'wilson'])('%s', (generator) => {
  it('carves a spanning tree', async () => {
    await fc.assert(
      fc.property(side, side, fc.integer(), (rows, columns, seed) => {
        const maze = mazeOf(mazeInput(rows, columns, { seed, generator }));
        const reached = new Set([0]);
        for (const cell of reached) for (const { to } of arcsFrom(maze, cell)) reached.add(to);
        expect(reached.size).toBe(rows * columns);
        expect(passagesOf(maze)).toHaveLength(rows * columns - 1);
      }),
      SEEDED,
    );
  });

  it.each([
    [2, 3],
    [3, 2],
    [1, 7],
    [7, 1],
    [1, 1],
  ])('gives a %i × %i maze that every search solves', (rows, columns) => {
    const input = mazeInput(rows, columns, { generator });
    for (const algo of ['profondeur', 'largeur', 'dijkstra', 'a-etoile']) {
      const { path, excess } = run(input, { algo }).result;
      expect([path[0], path.at(-1), excess]).toEqual([(rows - 1) * columns, columns - 1, 0]);
    }
  });
});

it('carves and solves a corridor far deeper than any call stack', () => {
  expect(run(mazeInput(1, 200_000), { algo: 'profondeur' }).result.cost).toBe(199_999);
});

it('opens as many more walls as asked, keeping those already opened', async () => {
  await fc.assert(
    fc.property(side, side, fc.nat(70), (rows, columns, loops) => {
      const [fewer, more] = [loops, loops + 1].map((count) =>
        passagesOf(mazeOf(mazeInput(rows, columns, { loops: count }))),
      );
      expect(fewer).toHaveLength(rows * columns - 1 + Math.min(loops, (rows - 1) * (columns - 1)));
      expect(more).toEqual(expect.arrayContaining(fewer));
    }),
    SEEDED,
  );
});

it("Wilson's algorithm draws the 192 perfect 3 × 3 mazes uniformly", () => {
  const counts = new Map();
  for (let seed = 0; seed < 192 * 40; seed++) {
    const key = passagesOf(mazeOf(mazeInput(3, 3, { seed, generator: 'wilson' }))).join();
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  expect(counts.size).toBe(192);
  const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - 40) ** 2 / 40, 0);
  // The 99.9th percentile with 191 degrees of freedom.
  expect(chiSquared).toBeLessThan(257);
});

it('depth-first solving leaves only the path thick, whatever dead ends it tried', () => {
  const searches = [1, 2, 3, 4, 5].map((seed) => run(mazeInput(10, 10, { seed }), { algo: 'profondeur' }));
  for (const search of searches) {
    expect(search.scene(Infinity).state.edges.filter(Boolean)).toHaveLength(search.result.cost);
  }
  expect(searches.some(({ result }) => result.explored > result.cost + 1)).toBe(true);
});
