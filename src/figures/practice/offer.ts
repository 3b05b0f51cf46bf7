import { MAX_EXERCISE_VERTICES } from '../../practice/spec.ts';
import type { FigureModel } from '../model/figure.svelte.ts';

/** Any search with something to choose can become an exercise; one that is told in detail says so in its bar. */
export function exercisePlace({ spec, lanes, shown }: FigureModel): 'bar' | 'menu' | undefined {
  // Leaving an exercise shows its answer, so the way out of an author's is kept out of sight.
  if (shown.activity === 'exercise') return spec.practice ? 'menu' : 'bar';
  const run = lanes.length === 1 ? lanes[0].run : undefined;
  if (shown.activity || !run || (run.algorithm.family ?? 'search') !== 'search') return undefined;
  if (run.result.explored < 2 || run.problem.graph.order > MAX_EXERCISE_VERTICES) return undefined;
  return spec.practice || (shown.input.kind === 'graph' && spec.panels.length > 0) ? 'bar' : 'menu';
}
