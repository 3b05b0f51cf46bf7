// How hard a drawing is to read.
import { VERTEX_RADIUS } from '../../core/frame.ts';
import type { Point } from '../../core/input.ts';
import { cross, distanceToSegment, distanceToSpine, norm, spineToSegment } from './geometry.ts';
import type { Scene } from './scene.ts';

/** 0 with all the room wanted, growing to 1 with none. */
function lack(room: number, wanted: number): number {
  return room >= wanted ? 0 : (1 - room / wanted) ** 2;
}

export function gapBetween({ stretch }: Scene, points: Point[], u: number, v: number): number {
  return distanceToSpine(points[u].x, points[u].y, points[v], stretch[u] + stretch[v]) - 2 * VERTEX_RADIUS;
}

function edgeNearVertex(scene: Scene, a: Point, b: Point, centre: Point, stretch: number): number {
  const gap = spineToSegment(centre, stretch, a, b) - VERTEX_RADIUS;
  if (gap >= 30) return 0;
  const flaw = 2.5 * lack(gap, 30) + (gap < 5 ? 8 : 0);
  if (!scene.weighted) return flaw;
  return (
    flaw + 4 * lack(distanceToSpine((a.x + b.x) / 2, (a.y + b.y) / 2, centre, stretch) - VERTEX_RADIUS, 28)
  );
}

/** A weight sits at the middle of its edge, and must not seem to belong to another. */
function weightNearEdge(a: Point, b: Point, c: Point, d: Point): number {
  return 2 * lack(distanceToSegment((a.x + b.x) / 2, (a.y + b.y) / 2, c, d), 24);
}

/** The flaws that involve one vertex or its edges. Counting stops once `limit` is reached. */
export function flawsAt(scene: Scene, points: Point[], vertex: number, limit: number = Infinity): number {
  const { stretch, edges, neighbours, weighted, depths } = scene;
  const here = points[vertex];
  // A crossing is glaring among a few edges; among many, even spacing matters more.
  const crossing = Math.max(1, 36 / edges.length);
  let sum = 0;
  for (let other = 0; other < points.length; other++) {
    if (other === vertex) continue;
    const gap = gapBetween(scene, points, vertex, other);
    sum += 4 * lack(gap, 55) + (gap < 12 ? 30 : 0);
  }
  for (let i = 0; i < edges.length && sum < limit; i++) {
    const u = edges[i][0];
    const v = edges[i][1];
    if (u !== vertex && v !== vertex)
      sum += edgeNearVertex(scene, points[u], points[v], here, stretch[vertex]);
  }
  for (const end of neighbours[vertex]) {
    if (sum >= limit) break;
    const there = points[end];
    sum += 6 * lack(gapBetween(scene, points, vertex, end), weighted ? 70 : 50);
    sum += (norm(here.x - there.x, here.y - there.y) / 450) ** 2;
    if (depths && Math.sign(depths[end] - depths[vertex]) * (there.x - here.x) < 20) sum += 0.8;
    for (let other = 0; other < points.length; other++) {
      if (other !== vertex && other !== end)
        sum += edgeNearVertex(scene, here, there, points[other], stretch[other]);
    }
    for (let i = 0; i < edges.length; i++) {
      const c = points[edges[i][0]];
      const d = points[edges[i][1]];
      if (cross(here, there, c, d)) sum += crossing;
      if (weighted && !((c === here && d === there) || (c === there && d === here)))
        sum += weightNearEdge(here, there, c, d) + weightNearEdge(c, d, here, there);
    }
  }
  return sum;
}

/** Each flaw is seen from about three vertices. A start far to the right counts too, as do a narrow drawing and no level edge. */
export function flawsOf(scene: Scene, points: Point[]): number {
  const sum = points.reduce((total, _, vertex) => total + flawsAt(scene, points, vertex), 0);
  const xs = points.map(({ x }) => x);
  const offset = 1.5 * xs[scene.start] - (Math.max(...xs) - Math.min(...xs));
  const tilted = scene.edges.every(([u, v]) => Math.abs(points[u].y - points[v].y) > 1);
  return sum / 3 + offset / scene.frame.width + (tilted ? 0.25 : 0);
}

/** Nothing touches, and each edge has room for its arrow and its weight. */
export function isClear(scene: Scene, points: Point[]): boolean {
  const { edges, stretch, weighted } = scene;
  const misses = (u: number, v: number, other: number): boolean =>
    spineToSegment(points[other], stretch[other], points[u], points[v]) > VERTEX_RADIUS + 4;
  return (
    points.every((_, u) => points.every((_, v) => v <= u || gapBetween(scene, points, u, v) >= 16)) &&
    edges.every(
      ([u, v]) =>
        gapBetween(scene, points, u, v) >= (weighted ? 48 : 30) &&
        points.every((_, other) => other === u || other === v || misses(u, v, other)),
    )
  );
}
