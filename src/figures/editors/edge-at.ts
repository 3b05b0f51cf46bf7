import type { Point } from '../../core/input.ts';
import type { EdgeShape } from '../views/graph-geometry.ts';

/** A press this near an edge is on it, for fingers. */
const REACH = 21;

export function edgeAt(shapes: EdgeShape[], { x, y }: Point): EdgeShape | undefined {
  const gaps = shapes.map(({ samples }) => Math.min(...samples.map((at) => Math.hypot(at.x - x, at.y - y))));
  const least = gaps.reduce((a, b) => Math.min(a, b), Infinity);
  return least < REACH ? shapes[gaps.indexOf(least)] : undefined;
}
