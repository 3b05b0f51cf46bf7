import { cheaper } from '../../core/cost.ts';
import { Neighbours, pathCost, type Graph } from '../../core/graph.ts';
import { ZERO } from '../../core/heuristic.ts';
import type { Problem } from '../../core/problem.ts';
import { Trace } from '../../core/trace.ts';
import { bestFirst, DIJKSTRA } from './best-first.ts';

/** The true cost to the goal: Infinity without a path, -Infinity when a negative cycle lies on the way. */
export function shortestCost({ graph, start, goal }: Pick<Problem, 'graph' | 'start' | 'goal'>): number {
  if (graph.negativeArc) return bellmanFord(graph, start)[goal];
  const problem = { graph, start, goal, heuristic: ZERO, weight: 1, allowNegative: false, choices: {} };
  const path = bestFirst(problem, new Trace(), DIJKSTRA);
  return path ? pathCost(graph, path) : Infinity;
}

/** Distances that hold with negative weights. Only drawn graphs have any, so its cost is bounded. */
export function bellmanFord(graph: Graph, start: number): Float64Array {
  const distance = new Float64Array(graph.order).fill(Infinity);
  const around = new Neighbours(graph);
  distance[start] = 0;
  for (let round = 1, changed = true; changed; round++) {
    changed = false;
    for (let u = 0; u < graph.order; u++) {
      graph.neighbours(u, around);
      for (let i = 0; i < around.count; i++) {
        const v = around.vertex[i];
        const cost = distance[u] + around.weight[i];
        if (cost === -Infinity ? distance[v] === cost : !cheaper(cost, distance[v])) continue;
        // No simple path has `order` edges, so a gain this late comes from a negative cycle.
        distance[v] = round >= graph.order ? -Infinity : cost;
        changed = true;
      }
    }
  }
  return distance;
}
