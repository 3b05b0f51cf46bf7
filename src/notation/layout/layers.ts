// The drawings that textbooks use for a tree and for a graph without cycles.
import type { Point } from '../../core/input.ts';
import { fitted, LONGEST_EDGE, type Scene } from './scene.ts';

const LEVEL_HEIGHT = 120;
const MOST_GAPS = 3;

/** The tree hanging from the start, each parent centred on its children, then the same on its side. None if it is no such tree. */
export function hung(scene: Scene): Point[][] {
  const { neighbours, edges, start, successors } = scene;
  if (edges.length !== neighbours.length - 1) return [];
  const points = new Map<number, Point>();
  let leaves = 0;
  const place = (vertex: number, y: number): number => {
    const point = { x: 0, y };
    points.set(vertex, point);
    const below = (successors ?? neighbours)[vertex].flatMap((child) =>
      points.has(child) ? [] : place(child, y + 1),
    );
    return (point.x = below.length === 0 ? leaves++ : (below[0] + below[below.length - 1]) / 2);
  };
  place(start, 0);
  const tree = neighbours.flatMap((_, vertex) => points.get(vertex) ?? []);
  if (tree.length < neighbours.length || leaves === 1) return [];
  const sideways = tree.map(({ x, y }) => ({ x: y, y: x }));
  const widest = 2 * Math.max(...scene.stretch);
  return [tree, sideways].map((each) => fitted(scene, each, 2.5, LEVEL_HEIGHT + widest));
}

/** Columns from left to right, each in the order of its neighbours' heights, which undoes most crossings. */
export function columned(scene: Scene, depths: number[]): Point[] {
  const { neighbours, edges } = scene;
  const points = depths.map((x) => ({ x, y: 0 }));
  const columns = Array.from({ length: Math.max(...depths) + 1 }, (_, x) => {
    const own = points.flatMap((point, vertex) => (point.x === x ? { point, ends: neighbours[vertex] } : []));
    // An edge that skips this column needs a gap in it.
    const skipping = edges.filter(([u, v]) => (depths[u] - x) * (depths[v] - x) < 0).slice(0, MOST_GAPS);
    return [...own, ...skipping.map((ends) => ({ point: { x, y: 0 }, ends }))];
  });
  const pull = (ends: number[]): number => ends.reduce((sum, end) => sum + points[end].y / ends.length, 0);
  for (const column of [...columns, ...columns.toReversed(), ...columns]) {
    column.sort((a, b) => pull(a.ends) - pull(b.ends));
    column.forEach(({ point }, rank) => (point.y = rank - (column.length - 1) / 2));
  }
  return fitted(scene, points, 2.5, LONGEST_EDGE + 2 * Math.max(...scene.stretch));
}
