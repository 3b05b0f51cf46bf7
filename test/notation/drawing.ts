// Measures of a drawing, worked out apart from the layout's own geometry.
import { edgesOf } from '../../src/core/drawn-graph.ts';
import { frameFor, halfWidthOf, VERTEX_RADIUS } from '../../src/core/frame.ts';
import { edgeShapes, freeDirections } from '../../src/figures/views/graph-geometry.ts';

/** How far a point is outside a vertex's pill. */
function clearance({ labels, positions }, vertex, { x, y }) {
  const reach = halfWidthOf(labels[vertex]) - VERTEX_RADIUS;
  const centre = positions[vertex];
  return Math.hypot(Math.max(0, Math.abs(x - centre.x) - reach), y - centre.y) - VERTEX_RADIUS;
}

const along = (a, b) =>
  Array.from({ length: 41 }, (_, i) => ({
    x: a.x + ((b.x - a.x) * i) / 40,
    y: a.y + ((b.y - a.y) * i) / 40,
  }));

export function overlaps(graph) {
  return graph.positions.flatMap(({ x, y }, v) => {
    const reach = halfWidthOf(graph.labels[v]) - VERTEX_RADIUS;
    const spine = reach > 0 ? along({ x: x - reach, y }, { x: x + reach, y }) : [{ x, y }];
    return graph.labels.filter(
      (_, u) =>
        u < v &&
        Math.abs(graph.positions[u].y - y) < 2 * VERTEX_RADIUS &&
        spine.some((p) => clearance(graph, u, p) < VERTEX_RADIUS),
    );
  }).length;
}

export function pierced(graph) {
  return edgesOf(graph).flatMap(({ from, to }) => {
    const line = along(graph.positions[from], graph.positions[to]);
    return graph.labels.filter(
      (_, v) => v !== from && v !== to && line.some((p) => clearance(graph, v, p) < 0),
    );
  }).length;
}

/** The same, along the lines that a figure draws. */
export function piercedAsDrawn(graph) {
  return edgeShapes(graph, freeDirections(graph)).flatMap(({ from, to, line }) => {
    const numbers = line.match(/-?\d+/g).map(Number);
    const [a, b, c = b] = [0, 2, 4]
      .filter((i) => i < numbers.length)
      .map((i) => ({ x: numbers[i], y: numbers[i + 1] }));
    const curve = along(a, b).map((near, i) => along(near, along(b, c)[i])[i]);
    return graph.labels.filter(
      (_, v) => v !== from && v !== to && curve.some((p) => clearance(graph, v, p) < 0),
    );
  }).length;
}

export function outside({ labels, positions }) {
  const { width, height } = frameFor(labels);
  return positions.filter(
    ({ x, y }, v) =>
      !(Math.min(x, width - x) >= halfWidthOf(labels[v]) && Math.min(y, height - y) >= VERTEX_RADIUS),
  ).length;
}

export function crossings(graph) {
  const lines = edgesOf(graph).map(({ from, to }) => [graph.positions[from], graph.positions[to]]);
  const turn = (a, b, c) => Math.sign((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
  const splits = ([a, b], [c, d]) => turn(a, b, c) * turn(a, b, d) < 0;
  return lines.flatMap((one, i) =>
    lines.slice(0, i).filter((other) => splits(one, other) && splits(other, one)),
  ).length;
}
