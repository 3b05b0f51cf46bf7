import { cheaper } from '../../core/cost.ts';
import { formatNumber } from '../../core/french.ts';
import { BLOCKED, Neighbours, type Graph } from '../../core/graph.ts';
import { VertexHeap } from '../../core/heap.ts';
import { InputError } from '../../core/input-error.ts';
import { NONE } from '../../core/input.ts';
import type { Problem } from '../../core/problem.ts';
import { Mark } from '../../core/state.ts';
import type { Trace } from '../../core/trace.ts';
import { recordPath } from './ending.ts';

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
  const { graph, start, goal, heuristic, weight, choices } = problem;
  const { usesCost, usesEstimate, reopens } = strategy;
  if (usesCost && (reopens || !problem.allowNegative)) refuseNegativeWeights(graph);

  const [begin, take, open] = ['start', 'take', 'open'].map((name) => trace.recorder(name));
  const [improve, reopen] = ['improve', 'reopen'].map((name) => trace.recorder(name));
  const [keep, skip, wall] = ['keep', 'closed', 'wall'].map((name) => trace.recorder(name));
  const g = new Float64Array(graph.order);
  const parent = new Int32Array(graph.order);
  const marks = new Uint8Array(graph.order);
  const frontier = new VertexHeap(graph.order);
  const around = new Neighbours(graph);

  function reach(v: number, from: number, cost: number): void {
    const h = usesEstimate ? heuristic.estimate(v) : 0;
    g[v] = cost;
    parent[v] = from;
    marks[v] = Mark.waiting;
    frontier.offer(v, priorityOf(strategy, cost, h, weight), h);
  }

  reach(start, NONE, 0);
  begin(start);
  while (frontier.size > 0) {
    const u = choices.breakTie ? frontier.popChosen(choices.breakTie) : frontier.pop();
    marks[u] = Mark.done;
    take(u);
    if (u === goal) return recordPath(trace, parent, goal);

    graph.neighbours(u, around, trace.fine);
    for (let i = 0; i < around.count; i++) {
      const v = around.vertex[i];
      const cost = g[u] + around.weight[i];
      const mark = marks[v];
      if (cost === BLOCKED) {
        wall(v, u);
      } else if (mark === Mark.unknown) {
        reach(v, u, cost);
        open(v, u, cost);
      } else if (usesCost && (mark === Mark.waiting || reopens) && cheaper(cost, g[v])) {
        reach(v, u, cost);
        (mark === Mark.waiting ? improve : reopen)(v, u, cost);
      } else if (trace.fine) {
        (mark === Mark.waiting ? keep : skip)(v, u, cost);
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
