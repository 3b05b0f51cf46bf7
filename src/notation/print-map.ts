import type { GridInput } from '../core/input.ts';

/** A letter hides its cell, so an end on terrain, or a goal on the start, has none. */
export function letteredEnds({ cells, start, goal }: GridInput): { start: boolean; goal: boolean } {
  return { start: cells[start] === '.', goal: cells[goal] === '.' && goal !== start };
}

export function printMap(grid: GridInput): string {
  const { columns, rows, start, goal } = grid;
  const lettered = letteredEnds(grid);
  const cells = [...grid.cells];
  if (lettered.start) cells[start] = 'D';
  if (lettered.goal) cells[goal] = 'A';
  return Array.from({ length: rows }, (_, y) => cells.slice(y * columns, (y + 1) * columns).join('')).join(
    '\n',
  );
}
