import type { Algorithm, Scene } from '../algorithms/algorithm.ts';
import { record, type Run } from '../algorithms/run.ts';
import type { Choices, Problem } from '../core/problem.ts';
import { isKnownSearch } from './spec.ts';

/** A search that the reader runs. */
export interface Game {
  algo: string;
  algorithm: Algorithm;
  problem: Problem;
  imposed: boolean;
}

/** Where a game stands once the reader has taken these vertices. */
export interface Position {
  game: Game;
  picks: number[];
  /** A whole run that begins with the picks, the vertices that it takes, and its step for the last pick. */
  run: Run;
  solution: number[];
  step: number;
  scene: Scene;
  finished: boolean;
}

export function gameOf(algo: string, algorithm: Algorithm, problem: Problem, imposed: boolean): Game {
  // Without a seed, neighbours in a maze come in an order that can be stated.
  return {
    algo,
    algorithm,
    problem: { ...problem, seed: undefined },
    imposed: imposed || !isKnownSearch(algo),
  };
}

/** The neighbour order and the tie-breaks under which a run begins with these picks. */
function choicesFor({ algo, problem }: Game, picks: number[]): Choices {
  const ranks = new Map(picks.map((vertex, index) => [vertex, index]));
  // What is pushed last on a stack leaves it first.
  const direction = algo === 'pile' ? -1 : 1;
  const estimate = (vertex: number): number => (algo === 'dijkstra' ? 0 : problem.heuristic.estimate(vertex));
  let taken = 0;
  return {
    rank: (vertex) => direction * (ranks.get(vertex) ?? Infinity),
    breakTie: (tied) => picks[taken++] ?? tied.sort((u, v) => estimate(u) - estimate(v) || u - v)[0],
  };
}

/** Runs the lesson's own algorithm again with the reader's choices, which must be allowed ones. */
export function positionAfter(game: Game, picks: number[]): Position {
  const run = record(game.algorithm, {
    ...game.problem,
    choices: game.imposed ? {} : choicesFor(game, picks),
  });
  const solution = Array.from(run.scene(Infinity).state.order.view());
  // The first such step: the returns of a depth-first search that follow would give the answer away.
  let step = 0;
  while (step < run.lastStep && run.scene(step).state.order.length < picks.length) step++;
  return {
    game,
    picks,
    run,
    solution,
    step,
    scene: run.scene(step),
    finished: picks.length >= solution.length,
  };
}
