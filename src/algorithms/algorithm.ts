import type { Problem } from '../core/problem.ts';
import type { Effect } from '../core/replay.ts';
import type { State } from '../core/state.ts';
import type { Trace } from '../core/trace.ts';
import type { Sentence, Words } from './sentence.ts';

export interface TraceEvent {
  name: string;
  vertex: number;
  other: number;
  value: number;
}

/** One step of a run. Every view is a function of it. */
export interface Scene {
  problem: Problem;
  /** Valid until the run is asked for another scene. */
  state: State;
  /** The events of this step; the first one is narrated. */
  events: TraceEvent[];
  words: Words;
}

export interface EventType {
  apply?: Effect;
  /** By default an event begins a step. `fine`: only in a figure that shows each neighbour. `never`: it joins the step in progress. */
  opens?: 'fine' | 'never';
  /** Highlights the event's vertex, and the edge from `other` to it, for this step. */
  looks?: boolean;
  narrate?(event: TraceEvent, scene: Scene): Sentence;
}

export interface ListPanel {
  label: string;
  /** A queue leaves by its first item and a stack by its last; `sorted` has the next to leave first. */
  shape: 'queue' | 'stack' | 'sorted' | 'plain';
  vertices: ArrayLike<number>;
  /** A number shown with each vertex, such as its priority. */
  note?(vertex: number): number;
}

export interface Result {
  headline: string;
  remarks: { text: string; alarming?: boolean }[];
  /** From the start to the goal. */
  path?: number[];
  cost?: number;
  /** How much more than a shortest path this one costs: 0 when optimal, absent when there is no shortest path. */
  excess?: number;
  explored: number;
}

/** The default export of an algorithm's folder. */
export interface Algorithm {
  title: string;
  /** A `generator` carves a maze with tree edges; a `sweep` covers a whole graph and needs no start. Default: `search`. */
  family?: 'search' | 'generator' | 'sweep';
  /** It is guided by the heuristic, and so needs a goal. */
  informed?: boolean;
  /** Its priority, `f = g + h`, for a heading in a comparison where some algorithm is informed. */
  formula?(weight: number): string;
  /** Writes the weight on h into a piece of its listing. */
  weigh?(code: string, weight: number): string;
  /** How it settles the choices that it leaves free, for the reader. */
  tieRule?: string;
  /** The words for the marks, in the masculine; without one, the mark is left out of the legend. */
  legend?: { waiting?: string; done?: string };
  run(problem: Problem, trace: Trace): unknown;
  events: Record<string, EventType>;
  lists?(scene: Scene): ListPanel[];
  /** Numbers per vertex, NaN while unknown. The last one is the one shown when there is room for only one. */
  measures?: Record<string, (scene: Scene, vertex: number) => number>;
  /** True when theory says that its path is a shortest one, which spares checking it. */
  isOptimal?(problem: Problem): boolean;
  /** The result, from the last scene. Default: the path to the goal, or else the order of visit. */
  conclude?(scene: Scene): Result;
}

export function isSearch({ family = 'search' }: Algorithm): boolean {
  return family === 'search';
}

/** Gives an author's editor the types. */
export function defineAlgorithm(algorithm: Algorithm): Algorithm {
  return algorithm;
}
