import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseHeuristic } from '../../../src/notation/formula.ts';
import { printTag } from '../../../src/notation/print-tag.ts';
import { namedGraphs } from '../../notation/named-graphs.ts';
import { grids, mazeInput, SEEDED } from '../../support/inputs.ts';
import { figureOf } from './support.ts';

const guided = { algo: 'a-etoile', heuristic: parseHeuristic('1,5*max(dx, dy)'), weight: 2.5 };

const graphFigures = fc.tuple(
  fc.tuple(namedGraphs(), fc.boolean()).map(([graph, estimated]) => ({
    ...graph,
    positions: graph.labels.map((_, v) => ({ x: 40 + 60 * v, y: 300 - 31 * v })),
    estimates: estimated ? graph.labels.map((_, v) => v / 2) : undefined,
  })),
  fc.constantFrom(
    [],
    [{ algo: 'a-etoile', weight: 1.5 }],
    [{ algo: 'dijkstra', allowNegative: true, fine: false }],
    [{ algo: 'largeur' }, { algo: 'profondeur' }],
    [{ algo: 'dijkstra' }, { algo: 'a-etoile' }],
    [{ algo: 'cycle' }],
  ),
);

const gridFigures = fc.tuple(
  grids(),
  fc.constantFrom(
    [guided],
    [{ algo: 'largeur', diagonals: true, fine: true }],
    [{ algo: 'dijkstra' }, { algo: 'glouton', heuristic: 'octile', diagonals: true }, guided],
  ),
);

const INNER_WALLS = [0, 1, 2, 3, 4, 5, 7, 8, 9];

const mazeFigures = fc
  .record({ seed: fc.nat(), loops: fc.nat(2), toggled: fc.shuffledSubarray(INNER_WALLS), start: fc.nat(11) })
  .chain((more) =>
    fc.constantFrom(
      [mazeInput(3, 4, more), [{ algo: 'creusement' }]],
      [mazeInput(3, 4, { ...more, generator: 'prim' }), [{ algo: 'profondeur' }]],
      [mazeInput(3, 4, more), [{ algo: 'largeur' }, guided]],
      [mazeInput(3, 4, more), [{ algo: 'creusement' }, { algo: 'wilson' }]],
    ),
  );

it.each([
  ['graph', graphFigures],
  ['grid', gridFigures],
  ['maze', mazeFigures],
])('a %s figure printed as a tag reads back to itself', async (_, figures) => {
  await fc.assert(
    fc.asyncProperty(figures, async ([input, lanes]) => {
      const figure = await figureOf(printTag(input, lanes));
      // What no lane can use is left out.
      const ends = lanes[0]?.algo === 'cycle' ? { start: figure.input.start, goal: -1 } : {};
      const estimates =
        lanes.every(({ algo }) => algo !== 'a-etoile') && lanes.length > 0 ? { estimates: undefined } : {};
      expect(figure.input).toEqual({ ...input, ...ends, ...estimates });
      expect(figure.lanes).toEqual(lanes);
    }),
    { ...SEEDED, numRuns: 150 },
  );
});

it('leaves out the settings that the reader chose for another algorithm or input', async () => {
  const lanes = [{ ...guided, algo: 'largeur', diagonals: true, allowNegative: true }];
  expect((await figureOf(printTag(mazeInput(2, 2), lanes))).lanes).toEqual([{ algo: 'largeur' }]);
});
