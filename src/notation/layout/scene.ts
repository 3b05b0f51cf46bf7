import { clamp } from '../../core/clamp.ts';
import { frameFor, halfWidthOf, VERTEX_RADIUS, type Frame } from '../../core/frame.ts';
import type { GraphInput, Point } from '../../core/input.ts';

/** Room between a vertex's outline and the frame, for its ring and its annotations. */
const MARGIN = 18;

export const LONGEST_EDGE = 190;

export type Drawable = Pick<GraphInput, 'labels' | 'adjacency' | 'weighted' | 'start'>;

/** What matters to a drawing: no loops, one edge per pair of vertices, and directions only if they can all agree. */
export interface Scene {
  frame: Frame;
  /** How far each vertex's pill reaches, on either side, beyond a plain disc. */
  stretch: number[];
  neighbours: number[][];
  edges: [number, number][];
  weighted: boolean;
  start: number;
  /** Given when the graph has no cycle, so that its arcs can all lead to the right. */
  successors?: number[][];
  /** Then, for each vertex, the length of the longest path that ends there. */
  depths?: number[];
}

function flowOf(adjacency: Drawable['adjacency']): Pick<Scene, 'successors' | 'depths'> {
  const successors = adjacency.map((arcs) => arcs.map(({ to }) => to));
  const waiting = successors.map(() => 0);
  const depths = successors.map(() => 0);
  for (const to of successors.flat()) waiting[to]++;
  const ready = [...waiting.keys()].filter((vertex) => waiting[vertex] === 0);
  for (const u of ready) {
    for (const v of successors[u]) {
      depths[v] = Math.max(depths[v], depths[u] + 1);
      if (--waiting[v] === 0) ready.push(v);
    }
  }
  return ready.length === successors.length && depths.some(Boolean) ? { successors, depths } : {};
}

export function sceneOf({ labels, adjacency, weighted, start }: Drawable): Scene {
  const linked = labels.map(() => new Set<number>());
  adjacency.forEach((arcs, from) => {
    for (const { to } of arcs) {
      if (to === from) continue;
      linked[from].add(to);
      linked[to].add(from);
    }
  });
  const neighbours = linked.map((set) => [...set]);
  return {
    frame: frameFor(labels),
    stretch: labels.map((label) => halfWidthOf(label) - VERTEX_RADIUS),
    neighbours,
    edges: neighbours.flatMap((row, u) => row.filter((v) => u < v).map((v): [number, number] => [u, v])),
    weighted,
    start: Math.max(0, start),
    ...flowOf(adjacency),
  };
}

/** The nearest place to (x, y) where the vertex is well inside the frame. */
export function inside({ frame, stretch }: Scene, vertex: number, x: number, y: number): Point {
  const top = VERTEX_RADIUS + MARGIN;
  const side = top + stretch[vertex];
  return {
    x: Math.round(clamp(x, side, frame.width - side)),
    y: Math.round(clamp(y, top, frame.height - top)),
  };
}

/** Centres and scales points to fill the frame, one axis at most `distortion` times more than the other. */
export function fitted(scene: Scene, points: Point[], distortion: number, maxScale: number): Point[] {
  const { frame, stretch } = scene;
  const padding = 2 * (VERTEX_RADIUS + MARGIN);
  let across = maxScale;
  let down = maxScale;
  points.forEach((a, u) => {
    points.forEach((b, v) => {
      if (a.x > b.x)
        across = Math.min(across, (frame.width - padding - stretch[u] - stretch[v]) / (a.x - b.x));
      if (a.y > b.y) down = Math.min(down, (frame.height - padding) / (a.y - b.y));
    });
  });
  [across, down] = [Math.min(across, down * distortion), Math.min(down, across * distortion)];
  const left = Math.min(...points.map(({ x }, v) => x * across - stretch[v]));
  const right = Math.max(...points.map(({ x }, v) => x * across + stretch[v]));
  const heights = points.map(({ y }) => y * down);
  const dx = (frame.width - left - right) / 2;
  const dy = (frame.height - Math.min(...heights) - Math.max(...heights)) / 2;
  return points.map(({ x }, v) => inside(scene, v, x * across + dx, heights[v] + dy));
}
