import type { Point } from '../core/input.ts';
import { seededRandom } from '../core/random.ts';
import { flawsOf } from './layout/flaws.ts';
import { polished, separated } from './layout/polish.ts';
import { sceneOf, type Drawable, type Scene } from './layout/scene.ts';
import { regular, springsOf, sprung } from './layout/sketches.ts';

const EXPONENTS = [1, 0.85, 1, 0.7, 1, 0.85];

/** Effort is counted in comparisons of two shapes, never in time, so that every machine draws the same. */
const EFFORT = 4_000_000;

function ranked(scene: Scene, drawings: Point[][]): Point[][] {
  return drawings
    .map((points) => ({ points, flaws: flawsOf(scene, points) }))
    .sort((a, b) => a.flaws - b.flaws)
    .map(({ points }) => points);
}

/** Vertex centres within `frameFor(labels)`. The same graph always gets the same drawing. */
export function layOut(graph: Drawable): Point[] {
  const order = graph.labels.length;
  if (order === 0) return [];
  const scene = sceneOf(graph);
  const random = seededRandom(1);
  const springs = springsOf(scene);
  const sweeps = EFFORT / ((order + scene.edges.length) * (order + 2 * scene.edges.length));
  const sketches = EXPONENTS.slice(0, Math.ceil(sweeps / 40)).flatMap((exponent) =>
    sprung(scene, springs, exponent, random),
  );
  if (sweeps < 0.5) return separated(scene, sketches[0]);
  const finalists = ranked(scene, [...regular(scene), ...sketches]).slice(0, sweeps > 300 ? 2 : 1);
  const rounds = Math.min(14, Math.round(sweeps / 2));
  const drawings = finalists.map((sketch) =>
    separated(scene, polished(scene, separated(scene, sketch), rounds, random)),
  );
  return ranked(scene, drawings)[0];
}
