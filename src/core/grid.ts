import { cellLabel, MOVE_X, MOVE_Y } from './cells.ts';
import { BLOCKED, type Graph, type Neighbours } from './graph.ts';
import type { GridInput } from './input.ts';

export const WALL = '#';
export const FREE = '.';

const COST_OF_CHARACTER = Uint8Array.from({ length: 128 }, (_, code) => {
  const character = String.fromCharCode(code);
  return character === FREE ? 1 : Number(character) || 0;
});

export class Grid implements Graph {
  readonly noun = 'case';
  readonly directed = false;
  readonly columns: number;
  readonly rows: number;
  readonly order: number;
  readonly maxDegree: number;
  readonly weighted: boolean;
  readonly edgeSlots: number;
  /** The cost of entering each cell; 0 for a wall. */
  readonly costs: Uint8Array;

  constructor({ columns, rows, cells }: Pick<GridInput, 'columns' | 'rows' | 'cells'>, diagonals = false) {
    this.columns = columns;
    this.rows = rows;
    this.order = columns * rows;
    this.maxDegree = diagonals ? 8 : 4;
    this.edgeSlots = 4 * this.order;
    this.weighted = diagonals || /[2-9]/.test(cells);
    this.costs = new Uint8Array(this.order);
    for (let cell = 0; cell < this.order; cell++)
      this.costs[cell] = COST_OF_CHARACTER[cells.charCodeAt(cell)];
  }

  neighbours(cell: number, into: Neighbours, withBlocked = false): void {
    const { columns, rows, costs } = this;
    const y = (cell / columns) | 0;
    const x = cell - y * columns;
    into.count = 0;
    for (let move = 0; move < this.maxDegree; move++) {
      const dx = MOVE_X[move];
      const dy = MOVE_Y[move];
      if (x + dx < 0 || x + dx >= columns || y + dy < 0 || y + dy >= rows) continue;
      const next = cell + dy * columns + dx;
      const diagonal = move >= 4;
      const free = costs[next] !== 0 && (!diagonal || (costs[cell + dx] !== 0 && costs[next - dx] !== 0));
      if (free) into.add(next, diagonal ? costs[next] * Math.SQRT2 : costs[next]);
      else if (withBlocked) into.add(next, BLOCKED);
    }
  }

  edgeBetween(from: number, to: number): number {
    const first = Math.min(from, to);
    const last = Math.max(from, to);
    const dx = (last % this.columns) - (first % this.columns);
    const sameRow = last - first === dx;
    return 4 * first + (sameRow ? 3 : dx + 1);
  }

  label(cell: number): string {
    return cellLabel(this, cell);
  }
}
