import { bestFirst, DIJKSTRA } from '../../algorithms/shared/best-first.ts';
import { Grid } from '../../core/grid.ts';
import { ZERO } from '../../core/heuristic.ts';
import { NONE } from '../../core/input.ts';
import type { Problem } from '../../core/problem.ts';
import { Trace } from '../../core/trace.ts';

/** Every move turned round: it costs what the cell that it leaves does, rather than the one it enters. */
function reversed(grid: Grid): Grid {
  const view = Object.create(grid) as Grid;
  view.neighbours = (cell, into) => {
    grid.neighbours(cell, into);
    for (let i = 0; i < into.count; i++) into.weight[i] *= grid.costs[cell] / grid.costs[into.vertex[i]];
  };
  return view;
}

/** The true cost from each cell of a grid or a maze to the goal; Infinity without a path. */
export function remainingCosts(problem: Problem): Float64Array {
  const { graph, goal } = problem;
  const backwards = graph instanceof Grid ? reversed(graph) : graph;
  const trace = new Trace();
  bestFirst(
    { ...problem, graph: backwards, start: goal, goal: NONE, heuristic: ZERO, choices: {} },
    trace,
    DIJKSTRA,
  );
  const costs = new Float64Array(graph.order).fill(Infinity);
  costs[goal] = 0;
  // The events that come from another cell carry a cost, and the last one for a cell is its lowest.
  for (let i = 0; i < trace.length; i++) if (trace.other[i] !== NONE) costs[trace.vertex[i]] = trace.value[i];
  return costs;
}
