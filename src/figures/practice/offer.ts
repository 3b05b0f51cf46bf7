import { isSearch } from '../../algorithms/algorithm.ts';
import { MAX_EXERCISE_VERTICES } from '../../practice/spec.ts';
import type { FigureModel } from '../model/figure.svelte.ts';

/** Any search with something to choose can become an exercise. */
export function suitsExercise({ lanes }: FigureModel): boolean {
  const run = lanes.length === 1 ? lanes[0].run : undefined;
  if (!run || !isSearch(run.algorithm)) return false;
  return run.result.explored > 1 && lanes[0].graph.order <= MAX_EXERCISE_VERTICES;
}

/** A challenge is set for one algorithm. */
export function suitsChallenge({ spec, shown }: FigureModel): boolean {
  return (
    spec.practice?.kind === 'challenge' && String(shown.lanes.map(({ algo }) => algo)) === spec.lanes[0].algo
  );
}

/** A figure that tells a search in detail offers the exercise in its bar. */
export function exercisePlace(figure: FigureModel): 'bar' | 'menu' | undefined {
  const { spec, shown } = figure;
  if ((shown.activity ?? 'exercise') !== 'exercise' || !suitsExercise(figure)) return undefined;
  // Leaving an exercise shows its answer, so the way out of an author's is kept out of sight.
  if (spec.practice) return 'menu';
  return shown.activity || (shown.input.kind === 'graph' && spec.panels.length > 0) ? 'bar' : 'menu';
}
