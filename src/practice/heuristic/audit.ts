import { cheaper } from '../../core/cost.ts';
import { Neighbours } from '../../core/graph.ts';
import { Grid } from '../../core/grid.ts';
import { IntList } from '../../core/int-list.ts';
import type { Problem } from '../../core/problem.ts';
import { remainingCosts } from './remaining-costs.ts';

/** Where an estimate (h times its weight) is at fault on one map. Plain data, so it crosses from a worker. */
export interface Audit {
  /** The cells whose estimate exceeds their true remaining cost. */
  overestimated: Int32Array;
  worstCell?: { cell: number; estimate: number; remaining: number };
  /** The moves along which the estimate falls by more than they cost, as from, to, from, to… */
  steepMoves: Int32Array;
  worstMove?: { from: number; to: number; fall: number; cost: number };
  /** The proofs of optimality need it to be 0. */
  atGoal: number;
}

/** Takes a grid or a maze that has a goal. */
export function audit(problem: Problem): Audit {
  const { graph, goal, heuristic, weight } = problem;
  const remaining = remainingCosts(problem);
  const isWall = (cell: number): boolean => graph instanceof Grid && graph.costs[cell] === 0;
  const estimates = remaining.map((_, cell) => (isWall(cell) ? NaN : weight * heuristic.estimate(cell)));
  const [overestimated, steepMoves] = [new IntList(), new IntList()];
  const around = new Neighbours(graph);
  let worstCell: Audit['worstCell'];
  let worstMove: Audit['worstMove'];

  for (let cell = 0; cell < graph.order; cell++) {
    if (isWall(cell)) continue;
    const estimate = estimates[cell];
    if (cheaper(remaining[cell], estimate)) {
      overestimated.push(cell);
      if (!worstCell || cheaper(worstCell.estimate - worstCell.remaining, estimate - remaining[cell]))
        worstCell = { cell, estimate, remaining: remaining[cell] };
    }
    graph.neighbours(cell, around);
    for (let i = 0; i < around.count; i++) {
      const [to, cost] = [around.vertex[i], around.weight[i]];
      if (!cheaper(cost + estimates[to], estimate)) continue;
      steepMoves.push(cell);
      steepMoves.push(to);
      const fall = estimate - estimates[to];
      if (!worstMove || cheaper(worstMove.fall - worstMove.cost, fall - cost))
        worstMove = { from: cell, to, fall, cost };
    }
  }
  return {
    overestimated: overestimated.view(),
    worstCell,
    steepMoves: steepMoves.view(),
    worstMove,
    atGoal: estimates[goal],
  };
}
