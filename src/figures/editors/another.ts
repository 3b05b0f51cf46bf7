// Drawing a new input at random, and resizing one.
import { formatNumber } from '../../core/french.ts';
import { FREE } from '../../core/grid.ts';
import { MAX_CELLS, type GridInput, type Input, type MazeInput, type Size } from '../../core/input.ts';
import { mazeCorners, wallCount } from '../../core/maze.ts';
import { recipeOf } from '../../notation/graph-recipe.ts';
import { withRandomWalls } from '../../notation/random-grid.ts';
import { carried } from '../model/adopt.ts';
import { geometryOf } from '../views/graph-geometry.ts';
import { drawAside } from '../worker/draws.ts';
import { withFreeEnds } from './cell-editors.ts';
import { nextDraw, type Draw } from './next-draw.ts';

const WALL_DENSITY = 0.25;

async function another(input: Input, seed = Math.floor(Math.random() * 1e6)): Promise<Input> {
  if (input.kind === 'maze') return { ...input, seed, toggled: [] };
  if (input.kind === 'grid') return withRandomWalls(input, WALL_DENSITY, seed);
  const graph = await drawAside((jobs) => jobs.anotherGraph(recipeOf(input), seed));
  // While the reader has yet to ask for it.
  if (graph.kind === 'graph') geometryOf(graph);
  return graph;
}

export const drawKey = (input: Input): unknown =>
  input.kind === 'graph' ? JSON.stringify(recipeOf(input)) : input;

export const anotherAhead = (): Draw => nextDraw(another, drawKey);

/** The input at another size, or else why it cannot have it. */
export function resized(input: GridInput | MazeInput, size: Size): GridInput | MazeInput | string {
  const { columns, rows } = size;
  if (![columns, rows].every((side) => Number.isInteger(side) && side >= 1))
    return 'Le nombre de lignes ou de colonnes est un entier, au moins égal à 1.';
  if (columns * rows > MAX_CELLS) return `La limite est de ${formatNumber(MAX_CELLS)} cases.`;
  const sized = { ...input, ...size };
  // In a single row or column, a cell's place does not tell which corner it stands for.
  const moved = (end: 'start' | 'goal'): number =>
    input.kind === 'maze' && input[end] === mazeCorners(input)[end]
      ? mazeCorners(size)[end]
      : carried(input[end], input, sized);
  const ends = { start: moved('start'), goal: moved('goal') };
  if (sized.kind === 'maze')
    return { ...sized, ...ends, toggled: [], loops: Math.min(sized.loops, wallCount(size)) };
  const row = (_: unknown, y: number): string =>
    sized.cells
      .slice(y * input.columns, y * input.columns + Math.min(columns, input.columns))
      .padEnd(columns, FREE);
  return withFreeEnds({ ...sized, ...ends, cells: Array.from({ length: rows }, row).join('') });
}
