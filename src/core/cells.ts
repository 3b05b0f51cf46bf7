import { clamp } from './clamp.ts';
import type { Point, Size } from './input.ts';

/** Left, up, right, down, then the diagonals in the same turning order. */
export const MOVE_X = Int8Array.of(-1, 0, 1, 0, -1, 1, 1, -1);
export const MOVE_Y = Int8Array.of(0, -1, 0, 1, -1, -1, 1, 1);

export function pointOf({ columns }: Size, cell: number): Point {
  return { x: cell % columns, y: Math.floor(cell / columns) };
}

/** The nearest cell, for a point that may lie outside. */
export function cellAt({ columns, rows }: Size, { x, y }: Point): number {
  return clamp(Math.floor(y), 0, rows - 1) * columns + clamp(Math.floor(x), 0, columns - 1);
}

export function cellLabel(size: Size, cell: number): string {
  const { x, y } = pointOf(size, cell);
  return `(${x},\u202f${y})`;
}

/** The cells from one to another, both included, each sharing a side with the last so that no move slips through. */
export function cellsBetween(size: Size, from: number, to: number): number[] {
  const [start, end] = [pointOf(size, from), pointOf(size, to)];
  const [width, height] = [Math.abs(end.x - start.x), Math.abs(end.y - start.y)];
  const cells = [from];
  for (let across = 0, down = 0, cell = from; cell !== to; cells.push(cell)) {
    if ((1 + 2 * across) * height < (1 + 2 * down) * width) {
      cell += Math.sign(end.x - start.x);
      across++;
    } else {
      cell += Math.sign(end.y - start.y) * size.columns;
      down++;
    }
  }
  return cells;
}
