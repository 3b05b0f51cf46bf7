import { cheaper } from '../core/cost.ts';
import { arcsFrom } from '../core/graph.ts';
import { NONE } from '../core/input.ts';
import { Mark } from '../core/state.ts';
import type { Position } from './position.ts';

/** A vertex that could come next under some rule, with all that a rule may go by. */
export interface Candidate {
  vertex: number;
  /** The ranks, among the picks, of the first and the last vertex that leads to it. */
  first: number;
  last: number;
  g: number;
  /** The cost with which it was first opened. */
  firstG: number;
  h: number;
  /** The factor on h. */
  weight: number;
  /** The lightest edge that leads to it from a pick. */
  lightest: number;
}

/** Lowest first. */
export type Priority = (candidate: Candidate) => number;

export function frontierOf({ game, picks, scene: { state } }: Position): Candidate[] {
  const { graph, start, heuristic, weight } = game.problem;
  const costs = state.values('g');
  const candidates = new Map<number, Candidate>();
  const reach = (vertex: number, rank: number, cost: number, edge: number): void => {
    const h = game.algorithm.informed ? heuristic.estimate(vertex) : 0;
    const fresh = { vertex, first: rank, g: costs[vertex], firstG: cost, h, weight, lightest: edge };
    const known = candidates.get(vertex) ?? fresh;
    candidates.set(vertex, { ...known, last: rank, lightest: Math.min(known.lightest, edge) });
  };
  // A depth-first search marks nothing ahead: what it calls waiting is its stack.
  const ahead = game.algo === 'profondeur' ? Mark.unknown : Mark.waiting;
  if (picks.length === 0) reach(start, NONE, 0, 0);
  picks.forEach((from, rank) => {
    for (const arc of arcsFrom(graph, from)) {
      if (state.marks[arc.to] === ahead) reach(arc.to, rank, costs[from] + arc.weight, arc.weight);
    }
  });
  return [...candidates.values()];
}

/** All the candidates that share the lowest priority. */
export function lowest(candidates: Candidate[], priority: Priority): Candidate[] {
  const least = Math.min(...candidates.map(priority));
  return candidates.filter((candidate) => !cheaper(least, priority(candidate)));
}
