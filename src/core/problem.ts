import type { Graph } from './graph.ts';
import type { Heuristic } from './heuristic.ts';

/** The choices that an algorithm leaves free. Left out, each follows a fixed rule. */
export interface Choices {
  /** Neighbours are tried by increasing rank. */
  rank?: (vertex: number) => number;
  /** Picks among the vertices that share the lowest priority. */
  breakTie?: (tied: number[]) => number;
}

/** Everything that an algorithm is given. */
export interface Problem {
  graph: Graph;
  start: number;
  /** `NONE` to explore all that can be reached. */
  goal: number;
  heuristic: Heuristic;
  /** The factor on the heuristic. */
  weight: number;
  allowNegative: boolean;
  /** Set in a maze, for the algorithms that draw at random. */
  seed?: number;
  choices: Choices;
}
