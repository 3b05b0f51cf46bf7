import { clamp } from '../../core/clamp.ts';
import type { Point } from '../../core/input.ts';

/** Several times faster than Math.hypot. */
export function norm(dx: number, dy: number): number {
  return Math.sqrt(dx * dx + dy * dy);
}

export function distanceToSegment(x: number, y: number, a: Point, b: Point): number {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const along = clamp(((x - a.x) * dx + (y - a.y) * dy) / (dx * dx + dy * dy || 1), 0, 1);
  return norm(a.x + along * dx - x, a.y + along * dy - y);
}

/** A pill is a horizontal spine, reaching `stretch` on either side of its centre, made thick. */
export function distanceToSpine(x: number, y: number, centre: Point, stretch: number): number {
  return norm(Math.max(0, Math.abs(x - centre.x) - stretch), y - centre.y);
}

export function spineToSegment(centre: Point, stretch: number, a: Point, b: Point): number {
  const { x, y } = centre;
  if (stretch === 0) return distanceToSegment(x, y, a, b);
  const straddles = (a.y - y) * (b.y - y) < 0;
  if (straddles && Math.abs(a.x + ((b.x - a.x) * (y - a.y)) / (b.y - a.y) - x) <= stretch) return 0;
  return Math.min(
    distanceToSegment(x - stretch, y, a, b),
    distanceToSegment(x + stretch, y, a, b),
    distanceToSpine(a.x, a.y, centre, stretch),
    distanceToSpine(b.x, b.y, centre, stretch),
  );
}

function side(a: Point, b: Point, p: Point): number {
  return (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x);
}

/** Segments that merely share an end do not cross. */
export function cross(a: Point, b: Point, c: Point, d: Point): boolean {
  return side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0;
}
