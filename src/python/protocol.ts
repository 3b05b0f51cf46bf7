// What crosses between TypeScript and the Python of ariane/, as JSON.

/** A Python value. An integer that came from the graph is a `vertex`; what JSON cannot hold is `text`. */
export type Value = null | boolean | number | string | { vertex: number } | { text: string } | Collection;

/** `more` counts the items that were left out. */
export type Collection =
  | { kind: 'list' | 'tuple' | 'set'; items: Value[]; more: number }
  | { kind: 'dict'; items: [Value, Value][]; more: number };

/** What Python calls a vertex. */
export type Key = number | string | [number, number];

export interface GraphData {
  row: 'list' | 'set' | 'dict' | 'pairs' | 'swapped' | 'matrix' | 'cells';
  /** The rows are in a list rather than a dictionary. */
  indexed?: boolean;
  /** What a matrix has where there is no edge, if not 0. */
  absent?: 'inf' | 'None' | '-1';
  cells?: (number | string)[][];
  keys: Key[];
  arcs: [to: number, weight: number][][];
  ends: [start: number, goal: number];
  estimates: number[];
}

export interface Program {
  code: string;
  /** Run after the code. When it is empty, the code's top level is what is watched. */
  call: string;
}

export interface Job extends Program {
  graph: GraphData;
  lineLimit: number;
  /** Records the steps and clues of the last call. */
  traced: boolean;
  /** Leaves out the reader's own tests at the top level. */
  checked: boolean;
  /** Gives ordinary lists and dictionaries, whose reads go unseen. */
  plain: boolean;
  calls: number;
}

export interface Step {
  line: number;
  depth: number;
  /** A name alone is a variable that left the view. */
  changes: [name: string, value?: Value][];
  /** The function that this step enters, and its short arguments. */
  call?: string;
  given?: [name: string, value: Value][];
  /** The function that this step comes back from, and its result. */
  back?: string;
  returned?: Value;
}

/** Steps are numbered from 1 here: 0 is before the call. `opens` begins a pass over the vertex's row. */
export type Read = [step: number, line: number, vertex: number, neighbour: number, opens: 0 | 1];

export interface Printed {
  step: number;
  line: number;
  text: string;
  values: Value[];
}

export interface Failure {
  /** The exception's class, or `Stop` with the limit that was met as its message. */
  type: string;
  message: string;
  /** 0 when no line of the code is to blame. */
  line: number;
  /** It came from a `raise` or an `assert` in the code. */
  raised?: boolean;
}

export interface Clues {
  sharedRows?: string;
  droppedResult?: number;
  negativeIndex?: boolean;
  swappedHeap?: boolean;
  kept?: { kind: 'global' | 'default'; name: string };
}

/** All that was seen of one call. */
export interface Observation {
  steps: Step[];
  /** The run went on past the last recorded step. */
  truncated: boolean;
  lines: number;
  reads: Read[];
  printed: Printed[];
  returned: Value;
  /** That was the None of `reverse()` or `sort()`, where the list was meant. */
  returnedInPlace?: boolean;
  /** The containers that the function was given, as it left them, when it returned nothing. */
  given: Value[];
  failure?: Failure;
  clues: Clues;
}

/** Runs a job, and gives one observation for each call made. */
export type Execute = (job: Job) => Observation[];
