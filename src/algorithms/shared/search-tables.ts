import { VertexHeap } from '../../core/heap.ts';
import { Mark } from '../../core/state.ts';

/** `g` and `parent` mean nothing for a vertex whose mark is unknown. */
export interface Tables {
  g: Float64Array;
  parent: Int32Array;
  marks: Uint8Array;
  frontier: VertexHeap;
}

let spare: Tables | undefined;

/** Lends the last search's tables to the next: on a large map, new ones cost more than a short search. */
export function withTables<T>(order: number, search: (tables: Tables) => T): T {
  const tables =
    spare?.g.length === order
      ? spare
      : {
          g: new Float64Array(order),
          parent: new Int32Array(order),
          marks: new Uint8Array(order),
          frontier: new VertexHeap(order),
        };
  // A tie-break may itself search, and must not be lent the same ones.
  spare = undefined;
  tables.marks.fill(Mark.unknown);
  tables.frontier.clear();
  const result = search(tables);
  spare = tables;
  return result;
}
