import type { Point } from '../../core/input.ts';
import type { Random } from '../../core/random.ts';
import { flawsAt, gapBetween } from './flaws.ts';
import { norm } from './geometry.ts';
import { inside, type Scene } from './scene.ts';

const SMALLEST_GAP = 12;
const TRIES = 6;

/** Leaving the sketch has a price, so that a regular shape with no real flaw stays regular. */
function drift(from: Point, to: Point): number {
  const distance = norm(from.x - to.x, from.y - to.y);
  return Math.min(distance / 150, 0.35 + distance / 1500);
}

/** Moves one vertex at a time wherever it reads better, by long jumps at first and short ones at the end. */
export function polished(scene: Scene, sketch: Point[], rounds: number, random: Random): Point[] {
  const points = [...sketch];
  for (let round = 0; round < rounds; round++) {
    for (let vertex = 0; vertex < points.length; vertex++) {
      let best = points[vertex];
      let least = flawsAt(scene, points, vertex) + drift(sketch[vertex], best);
      for (let attempt = 0; attempt < TRIES; attempt++) {
        const reach = Math.round(attempt < 3 && least > 1 ? 300 : 12 + 60 * (1 - round / rounds));
        const [dx, dy] = [random(2 * reach + 1) - reach, random(2 * reach + 1) - reach];
        points[vertex] = inside(scene, vertex, best.x + dx, best.y + dy);
        const price = drift(sketch[vertex], points[vertex]);
        const cost = price + flawsAt(scene, points, vertex, least - price);
        if (cost < least) [best, least] = [points[vertex], cost];
      }
      points[vertex] = best;
    }
  }
  return points;
}

/** Sends each vertex that touches another along a spiral, to the first free place. The frame always has one. */
export function separated(scene: Scene, sketch: Point[]): Point[] {
  const points = [...sketch];
  const touches = (vertex: number): boolean =>
    points.some((_, other) => other !== vertex && gapBetween(scene, points, vertex, other) < SMALLEST_GAP);
  sketch.forEach(({ x, y }, vertex) => {
    for (let turn = 1, radius = 0; radius < 2 * scene.frame.width && touches(vertex); turn++) {
      radius = 18 * Math.sqrt(turn);
      points[vertex] = inside(
        scene,
        vertex,
        x + radius * Math.cos(2.4 * turn),
        y + radius * Math.sin(2.4 * turn),
      );
    }
  });
  return points;
}
