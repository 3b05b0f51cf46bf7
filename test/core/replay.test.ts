import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { graphs, grids, mazeInput, run, SEEDED } from '../support/inputs.ts';

const search = fc.constantFrom('largeur', 'profondeur', 'pile', 'dijkstra', 'glouton', 'a-etoile');
const cases = fc.oneof(
  fc.tuple(fc.oneof(graphs(), grids()), search),
  fc.tuple(
    fc.nat().map((seed) => mazeInput(3, 4, { seed, loops: 2 })),
    fc.oneof(search, fc.constantFrom('creusement', 'kruskal', 'prim', 'wilson')),
  ),
);

function picture(player, step) {
  const scene = player.scene(step);
  const { current, marks, edges, parent, order, path } = scene.state;
  const lists = player.algorithm.lists?.(scene).map(({ vertices }) => Array.from(vertices));
  const measures = Object.values(player.algorithm.measures ?? {}).map((of) =>
    [...marks.keys()].map((v) => of(scene, v)),
  );
  return JSON.stringify([
    current,
    marks,
    edges,
    parent,
    order.view(),
    path.view(),
    lists,
    measures,
    player.narrate(scene),
  ]);
}

it('seeking to a step, from anywhere, equals stepping to it', async () => {
  await fc.assert(
    fc.property(cases, fc.boolean(), fc.array(fc.nat(), { minLength: 5 }), ([input, algo], fine, jumps) => {
      const [stepper, seeker] = [run(input, { algo, fine }), run(input, { algo, fine })];
      const stepped = Array.from({ length: stepper.lastStep + 1 }, (_, step) => picture(stepper, step));
      for (const jump of jumps)
        expect(picture(seeker, jump % stepped.length)).toBe(stepped[jump % stepped.length]);
    }),
    SEEDED,
  );
});
