import type { Point } from '../../core/input.ts';
import { distance, REACH, type EdgeShape } from '../views/graph-geometry.ts';

/** Farther than for a vertex, since a press may fall between two of the edge's samples. */
const EDGE_REACH = 1.5 * REACH;

export function edgeAt(shapes: EdgeShape[], point: Point): EdgeShape | undefined {
  const gaps = shapes.map(({ samples }) => Math.min(...samples.map((at) => distance(at, point))));
  const least = gaps.reduce((a, b) => Math.min(a, b), Infinity);
  return least < EDGE_REACH ? shapes[gaps.indexOf(least)] : undefined;
}
