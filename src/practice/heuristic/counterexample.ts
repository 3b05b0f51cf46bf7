import aStar from '../../algorithms/a-etoile/index.ts';
import { pose } from '../../algorithms/pose.ts';
import { A_STAR, bestFirst } from '../../algorithms/shared/best-first.ts';
import { shortestCost } from '../../algorithms/shared/shortest-cost.ts';
import { cheaper } from '../../core/cost.ts';
import { pathCost } from '../../core/graph.ts';
import { FREE, WALL } from '../../core/grid.ts';
import type { GridInput } from '../../core/input.ts';
import { chance, seededRandom, type Random } from '../../core/random.ts';
import type { Settings } from '../../core/settings.ts';
import { Trace } from '../../core/trace.ts';
import { shrink } from '../shrink.ts';

/** Walls alone make the clearest example, but a slight overestimate needs terrain, or room, to do harm. */
const STAGES = [
  { columns: 5, rows: 4, obstacles: WALL },
  { columns: 8, rows: 6, obstacles: WALL },
  { columns: 12, rows: 8, obstacles: WALL },
  { columns: 8, rows: 6, obstacles: `${WALL}235` },
  { columns: 20, rows: 6, obstacles: WALL },
  { columns: 20, rows: 6, obstacles: `${WALL}23` },
];
const MAPS_PER_STAGE = 1500;

export function missesShortest(grid: GridInput, settings: Settings): boolean {
  const problem = pose(grid, settings, () => aStar);
  const path = bestFirst(problem, new Trace(), A_STAR);
  return path !== undefined && cheaper(shortestCost(problem), pathCost(problem.graph, path));
}

function drawMap({ columns, rows, obstacles }: (typeof STAGES)[number], random: Random): GridInput {
  const third = Math.ceil(columns / 3);
  const start = random(rows) * columns + random(third);
  const goal = random(rows) * columns + columns - 1 - random(third);
  const density = (1 + random(4)) / 10;
  let cells = '';
  for (let cell = 0; cell < columns * rows; cell++) {
    const blocked = cell !== start && cell !== goal && chance(random, density);
    cells += blocked ? obstacles[random(obstacles.length)] : FREE;
  }
  return { kind: 'grid', columns, rows, cells, start, goal };
}

/** A formula need not treat dx and dy alike. */
function transposed({ columns, rows, cells, start, goal }: GridInput): GridInput {
  const moved = (cell: number): number => (cell % columns) * rows + Math.floor(cell / columns);
  const turned = Array.from(cells, (_, cell) => cells[(cell % rows) * columns + Math.floor(cell / rows)]);
  return {
    kind: 'grid',
    columns: rows,
    rows: columns,
    cells: turned.join(''),
    start: moved(start),
    goal: moved(goal),
  };
}

/** A small map on which A* misses the shortest path under these settings. Finding none proves nothing. */
export function findCounterexample(settings: Settings, seed: number): GridInput | undefined {
  const random = seededRandom(seed);
  const fails = (grid: GridInput): boolean => missesShortest(grid, settings);
  for (const stage of STAGES) {
    for (let tried = 0; tried < MAPS_PER_STAGE; tried++) {
      const drawn = drawMap(stage, random);
      const grid = tried < MAPS_PER_STAGE / 2 ? drawn : transposed(drawn);
      if (fails(grid)) return shrink(grid, fails);
    }
  }
  return undefined;
}
