import { NONE, type Arc, type GraphInput, type RandomDraw } from '../core/input.ts';
import { chance, seededRandom } from '../core/random.ts';
import type { GraphRecipe } from './graph-recipe.ts';
import { layOut } from './layout.ts';

export interface RandomGraphOptions {
  directed: boolean;
  weighted: boolean;
  start?: number;
}

type Structure = Pick<GraphInput, 'labels' | 'adjacency' | 'directed' | 'weighted' | 'start'>;

/** Draws each edge with the given probability, then gives the start a neighbour if it has none. */
export function randomStructure(draw: RandomDraw, options: RandomGraphOptions): Structure {
  const { directed, weighted } = options;
  const { order, probability, seed } = draw;
  const start =
    options.start !== undefined && options.start >= 0 && options.start < order ? options.start : 0;
  const random = seededRandom(seed);
  const labels = Array.from({ length: order }, (_, vertex) => String(vertex));
  const adjacency = labels.map((): Arc[] => []);
  const link = (from: number, to: number): void => {
    // Drawn in any case, so that a seed gives the same edges with and without weights.
    const drawn = 1 + random(9);
    const weight = weighted ? drawn : 1;
    adjacency[from].push({ to, weight });
    if (!directed) adjacency[to].push({ to: from, weight });
  };
  for (let from = 0; from < order; from++) {
    for (let to = directed ? 0 : from + 1; to < order; to++) {
      if (to !== from && chance(random, probability)) link(from, to);
    }
  }
  if (order > 1 && adjacency[start].length === 0) link(start, (start + 1 + random(order - 1)) % order);
  for (const arcs of adjacency) arcs.sort((a, b) => a.to - b.to);
  return { labels, adjacency, directed, weighted, start };
}

export function randomGraph(draw: RandomDraw, options: RandomGraphOptions): GraphInput {
  const graph = randomStructure(draw, options);
  return { kind: 'graph', ...graph, goal: NONE, positions: layOut(graph), draw };
}

export function graphFromRecipe(recipe: GraphRecipe, seed: number): GraphInput {
  return { ...randomGraph({ ...recipe.draw, seed }, recipe), goal: recipe.goal };
}
