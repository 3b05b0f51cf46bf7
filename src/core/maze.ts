import { cellLabel, MOVE_X, MOVE_Y } from './cells.ts';
import { BLOCKED, type Graph, type Neighbours } from './graph.ts';
import type { Size } from './input.ts';
import { shuffled, type Random } from './random.ts';

/** Cells with walls between them. Edge 2c joins cell c to the one on its right, edge 2c + 1 to the one below. */
export class Maze implements Graph {
  readonly noun = 'case';
  readonly directed = false;
  readonly weighted = false;
  readonly maxDegree = 4;
  readonly columns: number;
  readonly rows: number;
  readonly order: number;
  readonly edgeSlots: number;
  /** Non-zero where an edge is open. */
  readonly passages: Uint8Array;

  /** Without passages, every edge is open: the lattice that generators carve. */
  constructor({ columns, rows }: Size, passages: Uint8Array = new Uint8Array(2 * columns * rows).fill(1)) {
    this.columns = columns;
    this.rows = rows;
    this.order = columns * rows;
    this.edgeSlots = 2 * this.order;
    this.passages = passages;
  }

  neighbours(cell: number, into: Neighbours, withBlocked = false): void {
    const { columns, rows } = this;
    const y = (cell / columns) | 0;
    const x = cell - y * columns;
    into.count = 0;
    for (let move = 0; move < 4; move++) {
      const dx = MOVE_X[move];
      const dy = MOVE_Y[move];
      if (x + dx < 0 || x + dx >= columns || y + dy < 0 || y + dy >= rows) continue;
      const next = cell + dy * columns + dx;
      if (this.passages[this.edgeBetween(cell, next)]) into.add(next, 1);
      else if (withBlocked) into.add(next, BLOCKED);
    }
  }

  edgeBetween(from: number, to: number): number {
    return 2 * Math.min(from, to) + (Math.abs(from - to) === this.columns ? 1 : 0);
  }

  label(cell: number): string {
    return cellLabel(this, cell);
  }

  /** False for the numbers that would cross the outer wall. */
  isInner(edge: number): boolean {
    const cell = edge >> 1;
    return edge & 1 ? cell + this.columns < this.order : cell < this.order && (cell + 1) % this.columns !== 0;
  }

  ends(edge: number): [number, number] {
    const cell = edge >> 1;
    return [cell, cell + (edge & 1 ? this.columns : 1)];
  }

  /** A copy with more walls opened. Asking for more keeps those of a smaller count open. */
  withLoops(count: number, random: Random): Maze {
    const passages = this.passages.slice();
    const edges = count > 0 ? shuffled(this.edgeSlots, random) : [];
    for (let i = 0, opened = 0; i < edges.length && opened < count; i++) {
      if (passages[edges[i]] || !this.isInner(edges[i])) continue;
      passages[edges[i]] = 1;
      opened++;
    }
    return new Maze(this, passages);
  }
}

/** The inner walls that a perfect maze leaves standing. */
export function wallCount({ columns, rows }: Size): number {
  return (columns - 1) * (rows - 1);
}

export function mazeCorners({ columns, rows }: Size): { start: number; goal: number } {
  return { start: (rows - 1) * columns, goal: columns - 1 };
}
