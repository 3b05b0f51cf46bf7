import type { Algorithm, Scene } from '../algorithms/algorithm.ts';
import { Run } from '../algorithms/run.ts';
import { formatNumber } from '../core/french.ts';
import { NONE } from '../core/input.ts';
import { Mark } from '../core/state.ts';

export interface TraceCell {
  /** Infinity until the vertex is reached. */
  value: number;
  parent: number;
  closed: boolean;
}

/** The state once a vertex has been taken and its neighbours examined. The first row has no vertex. */
export interface TraceRow {
  vertex: number;
  cells: TraceCell[];
}

function rowOf(algorithm: Algorithm, scene: Scene): TraceRow {
  const { marks, parent, order } = scene.state;
  const [measure] = Object.values(algorithm.measures ?? {});
  const cells = Array.from(marks, (mark, vertex) => ({
    value: mark === Mark.unknown ? Infinity : measure(scene, vertex),
    parent: parent[vertex],
    closed: mark === Mark.done,
  }));
  return { vertex: order.length > 0 ? order.last : NONE, cells };
}

export function traceRows({ algorithm, problem, events }: Run): TraceRow[] {
  // A run of its own, since seeking changes the state that the figure is showing.
  const run = new Run(algorithm, problem, events, false);
  const rows: TraceRow[] = [];
  for (let step = 0; step <= run.lastStep; step++) {
    const scene = run.scene(step);
    rows[scene.state.order.length] = rowOf(algorithm, scene);
  }
  return rows;
}

/** The last row is the scene's own, which may have seen only some of its neighbours. */
export function rowsUpTo(rows: TraceRow[], algorithm: Algorithm, scene: Scene): TraceRow[] {
  return [...rows.slice(0, scene.state.order.length), rowOf(algorithm, scene)];
}

export function formatDistance(value: number): string {
  return value === Infinity ? '∞' : formatNumber(value);
}
