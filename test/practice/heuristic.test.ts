import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { pose } from '../../src/algorithms/pose.ts';
import { library } from '../../src/figures/library.ts';
import { parseHeuristic } from '../../src/notation/formula.ts';
import { parseMap } from '../../src/notation/map.ts';
import { audit } from '../../src/practice/heuristic/audit.ts';
import { findCounterexample, missesShortest } from '../../src/practice/heuristic/counterexample.ts';
import { admissibility, monotony } from '../../src/practice/heuristic/verdict.ts';
import { smallerGrids } from '../../src/practice/shrink/smaller-grids.ts';
import { floydWarshall, grids, mazeInput, run, SEEDED, weightMatrix } from '../support/inputs.ts';

const settingsOf = (text, more = {}) => ({ algo: 'a-etoile', heuristic: parseHeuristic(text), ...more });
const auditOf = (input, text, more) => audit(pose(input, settingsOf(text, more), library));

test('the marked cells and moves are those that all-pairs distances give', async () => {
  const formulas = fc.constantFrom('dx + dy', '1,5*max(dx, dy)', 'dx^2 + dy^2', '3*dx', 'dx + dy + 1');
  await fc.assert(
    fc.property(grids(), formulas, fc.boolean(), fc.constantFrom(1, 2), (grid, text, diagonals, weight) => {
      const problem = pose(grid, settingsOf(text, { diagonals, weight }), library);
      const h = (cell) => weight * problem.heuristic.estimate(cell);
      const weights = weightMatrix(grid, diagonals);
      const distance = floydWarshall(weights);
      const cells = [...weights.keys()];
      const { overestimated, steepMoves } = audit(problem);
      expect([...overestimated]).toEqual(cells.filter((u) => h(u) > distance[u][grid.goal] + 1e-9));
      const steep = cells.flatMap((u) =>
        cells.filter((v) => h(u) > weights[u][v] + h(v) + 1e-9).map((v) => `${u},${v}`),
      );
      expect((steepMoves.join().match(/\d+,\d+/g) ?? []).sort()).toEqual(steep.sort());
    }),
    SEEDED,
  );
});

test('the octile distance is admissible and monotone on any map, named or typed', async () => {
  const wide = { ...parseMap(Array(200).fill('.'.repeat(300)).join('/')), goal: 7 };
  const octiles = fc.constantFrom('octile', 'max(dx, dy) + (sqrt(2) - 1) * min(dx, dy)');
  await fc.assert(
    fc.property(grids(), octiles, (grid, text) => {
      const { overestimated, steepMoves } = auditOf(grid, text, { diagonals: true });
      expect([overestimated.length, steepMoves.length]).toEqual([0, 0]);
    }),
    { ...SEEDED, examples: [[wide, 'octile']] },
  );
});

test('in a maze, an estimate is held against the way round the walls', () => {
  const maze = mazeInput(6, 6);
  const { cost } = run(maze, { algo: 'largeur' }).result;
  expect(auditOf(maze, String(cost)).overestimated).not.toContain(maze.start);
  expect(auditOf(maze, String(cost + 1)).overestimated).toContain(maze.start);
});

test.each([
  [
    'dx^2',
    'Surestime sur 2 cases. En (0, 0), h annonce 9 alors qu’il reste 3.',
    'Non monotone sur 2 arêtes. De (0, 0) à (1, 0), h baisse de 5 pour un pas qui coûte 1.',
  ],
  [
    '1,00001*dx',
    'Surestime sur 3 cases. En (0, 0), h annonce 3,00003 alors qu’il reste 3.',
    'baisse de 1,00001',
  ],
  ['dx', 'Admissible sur cette carte', 'Monotone sur cette carte'],
  ['dx - 1', 'Mais elle vaut −1 à l’arrivée', 'ne vaut pas 0 à l’arrivée'],
  ['dx + 1', 'Surestime sur 4 cases', 'Non monotone. Aucun pas'],
])('the verdicts on %s give the worst fault', (text, first, second) => {
  const grid = parseMap('D..A');
  const said = [admissibility, monotony].map((judge) => {
    const { headline, detail } = judge(auditOf(grid, text), grid, 'h');
    return `${headline}. ${detail}`.replace(/\s/g, ' ');
  });
  expect(said).toEqual([expect.stringContaining(first), expect.stringContaining(second)]);
});

test.each([
  ['dx^2 + dy^2', {}],
  ['1,5*max(dx, dy)', {}],
  ['1,1*(dx + dy)', {}],
  ['2*dy', {}],
  ['manhattan', { diagonals: true }],
  ['octile', { diagonals: true, weight: 1.2 }],
])('A* with %s %o is handed a map that it fails on, and that nothing simplifies', (text, more) => {
  const settings = settingsOf(text, more);
  const grid = findCounterexample(settings, 1);
  const best = floydWarshall(weightMatrix(grid, settings.diagonals))[grid.start][grid.goal];
  expect(run(grid, settings).result.cost).toBeGreaterThan(best + 1e-9);
  expect([...smallerGrids(grid)].filter((smaller) => missesShortest(smaller, settings))).toEqual([]);
});

test('an admissible formula has no counterexample', () => {
  expect(findCounterexample(settingsOf('dx'), 1)).toBeUndefined();
});
