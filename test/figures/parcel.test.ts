import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { laneFor } from '../../src/figures/model/lane.ts';
import { pack, transferablesOf, unpack } from '../../src/figures/worker/parcel.ts';
import { grids, mazeInput, SEEDED } from '../support/inputs.ts';

function shown(run, step) {
  const scene = run.scene(step);
  const { current, marks, edges, parent, order, path } = scene.state;
  const lists = run.algorithm.lists?.(scene).map(({ vertices }) => Array.from(vertices));
  const measures = Object.values(run.algorithm.measures ?? {}).map((measure) =>
    Array.from(marks, (_, vertex) => measure(scene, vertex)),
  );
  return structuredClone([
    current,
    marks,
    edges,
    parent,
    [...order.view()],
    [...path.view()],
    lists,
    measures,
  ]);
}

function expectSameAfterCrossing(input, algo) {
  const parcel = pack(laneFor(input, { algo }));
  const sent = structuredClone(parcel, { transfer: transferablesOf([parcel]) });
  const { run } = unpack(sent, input);
  expect(run.scene(Infinity).state.marks, 'the last state is not computed again').toBe(sent.run.end.marks);
  const direct = laneFor(input, { algo }).run;
  for (const step of [Infinity, run.lastStep >> 1, Infinity, 0])
    expect(shown(run, step)).toEqual(shown(direct, step));
}

it.each(['largeur', 'profondeur', 'dijkstra', 'a-etoile'])(
  '%s shows the same steps once it has crossed from a worker',
  async (algo) => {
    const property = fc.property(grids(), (input) => expectSameAfterCrossing(input, algo));
    await fc.assert(property, { ...SEEDED, numRuns: 30 });
  },
);

it.each(['creusement', 'kruskal', 'prim', 'wilson'])('so does a maze carved by %s', (generator) => {
  for (const algo of [generator, 'largeur']) expectSameAfterCrossing(mazeInput(5, 6, { generator }), algo);
});
