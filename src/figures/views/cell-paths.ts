// SVG paths over cells one unit wide. One path for many cells keeps pages small and steps quick.
import { pointOf } from '../../core/cells.ts';
import { NONE, type Size } from '../../core/input.ts';

export function centreOf(size: Size, cell: number): string {
  const { x, y } = pointOf(size, cell);
  return `${x + 0.5} ${y + 0.5}`;
}

/** The area of the cells that pass a test, row by row. */
export function areaOf({ columns, rows }: Size, holds: (cell: number) => boolean): string {
  let path = '';
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < columns; x++) {
      let length = 0;
      while (x + length < columns && holds(y * columns + x + length)) length++;
      if (length > 0) path += `M${x} ${y}h${length}v1h-${length}z`;
      x += length;
    }
  }
  return path;
}

export function cellsWhere({ columns, rows }: Size, holds: (cell: number) => boolean): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < columns * rows; cell++) if (holds(cell)) cells.push(cell);
  return cells;
}

/** The same relative path from the centre of each cell. */
export function stamped(size: Size, cells: number[], shape: string): string {
  return cells.map((cell) => `M${centreOf(size, cell)}${shape}`).join('');
}

export function lineThrough(size: Size, cells: ArrayLike<number>): string {
  return Array.from(cells, (cell, index) => `${index ? ' ' : 'M'}${centreOf(size, cell)}`).join('');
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
