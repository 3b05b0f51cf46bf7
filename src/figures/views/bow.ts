import { halfWidthOf, VERTEX_RADIUS } from '../../core/frame.ts';
import type { GraphInput } from '../../core/input.ts';

const BOWS = [0, 30, -30, 18, -18, 50, -50, 70, -70, 95, -95, 120, -120];
/** Edges times vertices. Past this, a drawing is a tangle whichever way its edges go. */
const MOST_CHECKS = 50_000;

/**
 * How far to the left of its middle an edge is pulled. An edge through a vertex would read as two edges, so it goes
 * round. The two arcs between the same vertices each keep to their own side.
 */
export function bowOf(input: GraphInput, from: number, to: number, edgeCount: number): number {
  const { positions, labels, directed, adjacency } = input;
  const paired = directed && adjacency[to].some((arc) => arc.to === from);
  const { x, y } = positions[from];
  const [dx, dy] = [positions[to].x - x, positions[to].y - y];
  // Downwards first, since a vertex's notes go above it.
  const bows = paired ? BOWS.filter((bow) => bow > 0) : BOWS.map((bow) => (dx > 0 ? -bow : bow));
  if (edgeCount * labels.length > MOST_CHECKS) return bows[0];
  const length = Math.hypot(dx, dy);
  const roomWith = (bow: number): number =>
    positions.reduce((room, centre, vertex) => {
      const along = ((centre.x - x) * dx + (centre.y - y) * dy) / length ** 2;
      if (vertex === to || !(along > 0 && along < 1)) return room;
      const aside = ((centre.x - x) * dy - (centre.y - y) * dx) / length;
      const reach = VERTEX_RADIUS + ((halfWidthOf(labels[vertex]) - VERTEX_RADIUS) * Math.abs(dy)) / length;
      // The curve starts from the outlines rather than the centres, which makes it a little fuller.
      const curve = 2 * along * (1 - along) * bow * (1 + (2 * VERTEX_RADIUS) / length);
      return Math.min(room, Math.abs(aside - curve) - reach - Math.abs(bow) / 12);
    }, Infinity);
  return bows.find((bow) => roomWith(bow) > 0) ?? bows.reduce((a, b) => (roomWith(b) > roomWith(a) ? b : a));
}
