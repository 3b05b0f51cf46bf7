import { FREE, WALL } from '../../core/grid.ts';
import { NONE, type GridInput } from '../../core/input.ts';

/** Every grid that is one simplification away, the boldest first. */
export function* smallerGrids(grid: GridInput): Generator<GridInput> {
  const { columns, rows, cells } = grid;
  for (let y = 0; y < rows && rows > 1; y++)
    yield* without({ ...grid, rows: rows - 1 }, (cell) => Math.floor(cell / columns) === y);
  for (let x = 0; x < columns && columns > 1; x++)
    yield* without({ ...grid, columns: columns - 1 }, (cell) => cell % columns === x);
  for (const [cell, content] of [...cells].entries()) {
    if (content === FREE) continue;
    const simpler = content === WALL || content === '2' ? [FREE] : [FREE, String(Number(content) - 1)];
    for (const other of simpler)
      yield { ...grid, cells: cells.slice(0, cell) + other + cells.slice(cell + 1) };
  }
}

/** Gives nothing when the start or the goal would go. */
function without(grid: GridInput, goes: (cell: number) => boolean): GridInput[] {
  if ([grid.start, grid.goal].some((end) => end !== NONE && goes(end))) return [];
  const kept = [...Array(grid.cells.length).keys()].filter((cell) => !goes(cell));
  const cells = kept.map((cell) => grid.cells[cell]).join('');
  return [{ ...grid, cells, start: kept.indexOf(grid.start), goal: kept.indexOf(grid.goal) }];
}
