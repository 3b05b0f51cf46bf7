// SVG paths over cells one unit wide. One path for many cells keeps pages small and steps quick.
import { pointOf } from '../../core/cells.ts';
import { NONE, type Size } from '../../core/input.ts';

export function centreOf(size: Size, cell: number): string {
  const { x, y } = pointOf(size, cell);
  return `${x + 0.5} ${y + 0.5}`;
}

/** Each step from one cell to the next, the first from the origin. Steps repeat, so they compress well. */
function steps(size: Size, cells: ArrayLike<number>): string[] {
  return Array.from(cells, (cell, index) => {
    const [from, to] = [pointOf(size, cells[index - 1] ?? 0), pointOf(size, cell)];
    return `${to.x - from.x} ${to.y - from.y}`;
  });
}

/** The area of the cells that pass a test, row by row. */
export function areaOf(size: Size, holds: (cell: number) => boolean): string {
  const joins = (cell: number): boolean => cell % size.columns > 0 && holds(cell - 1) && holds(cell);
  const firsts = cellsWhere(size, (cell) => holds(cell) && !joins(cell));
  return steps(size, firsts)
    .map((step, run) => {
      let length = 1;
      while (joins(firsts[run] + length)) length++;
      return `m${step}h${length}v1h-${length}z`;
    })
    .join('');
}

export function cellsWhere({ columns, rows }: Size, holds: (cell: number) => boolean): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < columns * rows; cell++) if (holds(cell)) cells.push(cell);
  return cells;
}

/** The same shape on each cell: a relative path that starts and ends at the cell's centre. */
export function stamped(size: Size, cells: ArrayLike<number>, shape: string): string {
  return cells.length > 0 ? `M.5.5m${steps(size, cells).join(`${shape}m`)}${shape}` : '';
}

/** A square, for `stamped`. A round stroke gives it its corners. */
export function square(side: number): string {
  return `m-${side / 2}-${side / 2}h${side}v${side}h-${side}zm${side / 2} ${side / 2}`;
}

export function lineThrough(size: Size, cells: ArrayLike<number>): string {
  return cells.length > 0 ? `M.5.5m${steps(size, cells).join(' ')}` : '';
}

export function latticeLines({ columns, rows }: Size): string {
  return `M0 0${`m1 0v${rows}m0-${rows}`.repeat(columns - 1)}M0 0${`m0 1h${columns}m-${columns} 0`.repeat(rows - 1)}`;
}

/** A small arrowhead at the side of each cell that faces its parent. */
export function parentArrows(size: Size, cells: number[], parent: Int32Array): string {
  return cells
    .filter((cell) => parent[cell] !== NONE)
    .map((cell) => {
      const [from, to] = [pointOf(size, cell), pointOf(size, parent[cell])];
      const [dx, dy] = [to.x - from.x, to.y - from.y];
      const unit = 0.08 / Math.hypot(dx, dy);
      const moves = [
        0.56 * dx,
        0.56 * dy,
        (-2 * dx - dy) * unit,
        (-2 * dy + dx) * unit,
        2 * dy * unit,
        -2 * dx * unit,
      ];
      return `M${centreOf(size, cell)}m${moves.map((length) => Number(length.toFixed(2))).join(' ')}z`;
    })
    .join('');
}
