import { hopsFrom } from '../core/hops.ts';
import type { Point } from '../core/input.ts';
import { seededRandom } from '../core/random.ts';
import { flawsOf, isClear } from './layout/flaws.ts';
import { columned, hung } from './layout/layers.ts';
import { polished, separated } from './layout/polish.ts';
import { fitted, sceneOf, type Drawable, type Scene } from './layout/scene.ts';
import { regular, springsOf, sprung } from './layout/sketches.ts';

const MOST_FINALISTS = 4;
const EXPONENTS = [1, 0.85, 1, 0.7, 1, 0.85];

/** Effort is counted in comparisons of two shapes, never in time, so that every machine draws the same. */
const EFFORT = 4_000_000;

function ranked(scene: Scene, drawings: Point[][]): Point[][] {
  return drawings
    .map((points) => ({ points, flaws: flawsOf(scene, points) }))
    .sort((a, b) => a.flaws - b.flaws)
    .map(({ points }) => points);
}

/** Drawings that every reader already knows. */
function classics(scene: Scene): Point[][] {
  const { neighbours, depths, start, weighted } = scene;
  const trees = hung(scene);
  if (trees.length > 0) return trees;
  if (depths && Math.max(...depths) > 1) return [columned(scene, depths)];
  const allOfDegree = (degree: number): boolean => neighbours.every(({ length }) => length === degree);
  const cycle = allOfDegree(2) && hopsFrom(scene.neighbours, start).every(Number.isFinite);
  return cycle || (!weighted && neighbours.length > 3 && allOfDegree(neighbours.length - 1))
    ? regular(scene).slice(0, 1)
    : [];
}

function searched(scene: Scene): Point[] {
  const random = seededRandom(1);
  const springs = springsOf(scene);
  const [order, size] = [scene.neighbours.length, scene.edges.length];
  // No effort makes a large, dense graph readable.
  const effort = order > 20 && size > 4 * order ? EFFORT / 10 : EFFORT;
  const sweeps = effort / ((order + size) * (order + 2 * size));
  const sketches = EXPONENTS.slice(0, Math.ceil(sweeps / 40)).flatMap((exponent) =>
    sprung(scene, springs, exponent, random),
  );
  if (sweeps < 0.5) return separated(scene, sketches[0]);
  const depths = scene.depths ?? hopsFrom(scene.neighbours, scene.start);
  if (depths.every(Number.isFinite)) sketches.push(columned(scene, depths));
  const candidates = [...regular(scene), ...sketches].map((sketch) => separated(scene, sketch));
  const finalists = ranked(scene, candidates).slice(0, Math.min(MOST_FINALISTS, Math.ceil(sweeps / 200)));
  const rounds = Math.min(14, Math.round(sweeps / 2));
  const drawings = finalists.map((sketch) => separated(scene, polished(scene, sketch, rounds, random)));
  // Polishing may have left part of the frame empty.
  return fitted(scene, ranked(scene, drawings)[0], 1.25, 1.25);
}

/** Vertex centres within `frameFor(labels)`. The same graph always gets the same drawing. */
export function layOut(graph: Drawable): Point[] {
  if (graph.labels.length === 0) return [];
  const scene = sceneOf(graph);
  return classics(scene).find((points) => isClear(scene, points)) ?? searched(scene);
}
