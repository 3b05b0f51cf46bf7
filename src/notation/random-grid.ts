import type { GridInput } from '../core/input.ts';
import { chance, seededRandom } from '../core/random.ts';

/** Makes each cell a wall with the given probability, except the start and the goal. There may be no path. */
export function withRandomWalls(grid: GridInput, density: number, seed: number): GridInput {
  const random = seededRandom(seed);
  const cells = Array.from(grid.cells, (_, cell) =>
    chance(random, density) && cell !== grid.start && cell !== grid.goal ? '#' : '.',
  );
  return { ...grid, cells: cells.join('') };
}
