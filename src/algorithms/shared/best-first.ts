import { cheaper } from '../../core/cost.ts';
import { formatNumber } from '../../core/french.ts';
import { BLOCKED, Neighbours, type Graph } from '../../core/graph.ts';
import { InputError } from '../../core/input-error.ts';
import { NONE } from '../../core/input.ts';
import type { Problem } from '../../core/problem.ts';
import { Mark } from '../../core/state.ts';
import type { Trace } from '../../core/trace.ts';
import { recordPath } from './ending.ts';
import { withTables, type Tables } from './search-tables.ts';

/** What tells Dijkstra, greedy search and A* apart. */
export interface Strategy {
  usesCost: boolean;
  usesEstimate: boolean;
  /** Whether a cheaper route puts a closed vertex back in the open list. */
  reopens: boolean;
}

export const DIJKSTRA: Strategy = { usesCost: true, usesEstimate: false, reopens: false };
export const GREEDY: Strategy = { usesCost: false, usesEstimate: true, reopens: false };
export const A_STAR: Strategy = { usesCost: true, usesEstimate: true, reopens: true };

export function priorityOf({ usesCost }: Strategy, g: number, h: number, weight: number): number {
  return usesCost ? g + weight * h : h;
}

/** Gives the path found, from the start, if any. */
export function bestFirst(problem: Problem, trace: Trace, strategy: Strategy): number[] | undefined {
  const { graph, allowNegative } = problem;
  if (strategy.usesCost && (strategy.reopens || !allowNegative)) refuseNegativeWeights(graph);
  return withTables(graph.order, (tables) => search(problem, trace, strategy, tables));
}

function search(problem: Problem, trace: Trace, strategy: Strategy, tables: Tables): number[] | undefined {
  const { graph, start, goal, heuristic, weight, choices } = problem;
  const { usesCost, usesEstimate, reopens } = strategy;
  const { g, parent, marks, frontier } = tables;
  const { unknown, waiting, done } = Mark;
  const { fine } = trace;
  const [begin, take, open] = ['start', 'take', 'open'].map((name) => trace.recorder(name));
  const [improve, reopen] = ['improve', 'reopen'].map((name) => trace.recorder(name));
  const [keep, skip, wall] = ['keep', 'closed', 'wall'].map((name) => trace.recorder(name));
  const around = new Neighbours(graph);
  const { vertex: neighbour, weight: move } = around;

  g[start] = 0;
  parent[start] = NONE;
  frontier.offer(start, priorityOf(strategy, 0, usesEstimate ? heuristic.estimate(start) : 0, weight), 0);
  begin(start);
  while (frontier.size > 0) {
    const u = choices.breakTie ? frontier.popChosen(choices.breakTie) : frontier.pop();
    marks[u] = done;
    take(u);
    if (u === goal) return recordPath(trace, parent, goal);

    graph.neighbours(u, around, fine);
    const reached = g[u];
    for (let i = 0, { count } = around; i < count; i++) {
      const v = neighbour[i];
      const cost = reached + move[i];
      const mark = marks[v];
      // Most neighbours end here.
      if (!fine && mark !== unknown && cost >= g[v]) continue;
      if (fine && cost === BLOCKED) {
        wall(v, u);
      } else if (mark === unknown || (usesCost && (reopens || mark === waiting) && cheaper(cost, g[v]))) {
        const h = usesEstimate ? heuristic.estimate(v) : 0;
        g[v] = cost;
        parent[v] = u;
        marks[v] = waiting;
        frontier.offer(v, priorityOf(strategy, cost, h, weight), h);
        if (mark === unknown) open(v, u, cost);
        else (mark === waiting ? improve : reopen)(v, u, cost);
      } else if (fine) {
        (mark === waiting ? keep : skip)(v, u, cost);
      }
    }
  }
  trace.recorder('end')();
  return undefined;
}

function refuseNegativeWeights(graph: Graph): void {
  if (!graph.negativeArc) return;
  const { from, to, weight } = graph.negativeArc;
  const edge = graph.directed
    ? `L’arc ${graph.label(from)} → ${graph.label(to)}`
    : `L’arête ${graph.label(from)} – ${graph.label(to)}`;
  throw new InputError({
    found: `${edge} a un poids négatif (${formatNumber(weight)}).`,
    expected: 'des poids positifs ou nuls, sans quoi le chemin trouvé peut ne pas être le plus court.',
  });
}
