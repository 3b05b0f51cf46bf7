// Apart from random-graph.ts, which brings the layout with it.
import { NONE, type GraphInput, type RandomDraw } from '../core/input.ts';

/** What a new random graph keeps of the one that it follows. Most edits leave it as it was. */
export interface GraphRecipe extends Pick<GraphInput, 'directed' | 'weighted' | 'start' | 'goal'> {
  /** The seed, if any, is that of the graph to replace. */
  draw: Omit<RandomDraw, 'seed'> & { seed?: number };
}

/** As many vertices as the model, and the same kind of edges. */
export function recipeOf(model: GraphInput): GraphRecipe {
  const { labels, directed, weighted, start } = model;
  const draw = model.draw ?? { order: labels.length, probability: Math.min(0.5, 2.8 / labels.length) };
  const goal = model.goal === NONE ? NONE : Math.min(model.goal, draw.order - 1);
  return { draw, directed, weighted, start, goal };
}
