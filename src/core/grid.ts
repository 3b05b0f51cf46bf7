import { cellLabel, MOVE_X, MOVE_Y, pointOf } from './cells.ts';
import { BLOCKED, type Graph, type Neighbours } from './graph.ts';
import type { GridInput } from './input.ts';

export const WALL = '#';
export const FREE = '.';

const COST_OF_CHARACTER = Uint8Array.from({ length: 128 }, (_, code) => {
  const character = String.fromCharCode(code);
  return character === FREE ? 1 : Number(character) || 0;
});

function bits(a: boolean, b: boolean, c: boolean, d: boolean): number {
  return Number(a) | (Number(b) << 1) | (Number(c) << 2) | (Number(d) << 3);
}

/** A diagonal never cuts a corner: it needs the side of the same rank, and the next one round. */
function corners(sides: number): number {
  return sides & ((sides >> 1) | (sides << 3));
}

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
  private readonly offsets: Int32Array;
  /** For each cell, one bit per move that it allows, in the order of `MOVE_X`. Only a search needs it. */
  private allowed?: Uint8Array;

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
    this.offsets = Int32Array.from(MOVE_X, (dx, move) => MOVE_Y[move] * columns + dx);
  }

  neighbours(cell: number, into: Neighbours, withBlocked = false): void {
    const { costs, offsets } = this;
    const { vertex, weight } = into;
    const allowed = (this.allowed ??= this.allowedMoves())[cell];
    let count = 0;
    for (let moves = withBlocked ? this.movesWithin(cell) : allowed; moves !== 0; moves &= moves - 1) {
      const move = 31 - Math.clz32(moves & -moves);
      const next = cell + offsets[move];
      vertex[count] = next;
      if (withBlocked && !((allowed >> move) & 1)) weight[count++] = BLOCKED;
      else weight[count++] = move < 4 ? costs[next] : costs[next] * Math.SQRT2;
    }
    into.count = count;
  }

  /** Every move that stays on the grid, walls or not. */
  private movesWithin(cell: number): number {
    const { x, y } = pointOf(this, cell);
    const sides = bits(x > 0, y > 0, x + 1 < this.columns, y + 1 < this.rows);
    return this.maxDegree === 8 ? sides | (corners(sides) << 4) : sides;
  }

  private allowedMoves(): Uint8Array {
    const { columns, rows, costs } = this;
    const allowed = new Uint8Array(this.order);
    for (let y = 0, cell = 0; y < rows; y++) {
      for (let x = 0; x < columns; x++, cell++) {
        const [above, below] = [cell - columns, cell + columns];
        const sides = bits(
          x > 0 && costs[cell - 1] > 0,
          y > 0 && costs[above] > 0,
          x + 1 < columns && costs[cell + 1] > 0,
          y + 1 < rows && costs[below] > 0,
        );
        const turns = this.maxDegree === 8 ? corners(sides) : 0;
        const diagonals = bits(
          (turns & 1) > 0 && costs[above - 1] > 0,
          (turns & 2) > 0 && costs[above + 1] > 0,
          (turns & 4) > 0 && costs[below + 1] > 0,
          (turns & 8) > 0 && costs[below - 1] > 0,
        );
        allowed[cell] = sides | (diagonals << 4);
      }
    }
    return allowed;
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
