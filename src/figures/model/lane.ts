import type { Algorithm, Result, Scene, TraceEvent } from '../../algorithms/algorithm.ts';
import { graphOf, pose } from '../../algorithms/pose.ts';
import { missingEnd, record, type Run } from '../../algorithms/run.ts';
import type { Graph } from '../../core/graph.ts';
import { isInputError, type InputError } from '../../core/input-error.ts';
import type { Input } from '../../core/input.ts';
import type { Settings } from '../../core/settings.ts';
import type { Audit } from '../../practice/heuristic/audit.ts';
import type { State } from '../../core/state.ts';
import { library } from '../library.ts';

/** One algorithm on a figure's input. It has a run, unless an end is missing or the input is refused. */
export interface Lane {
  settings: Settings;
  algorithm: Algorithm;
  graph: Graph;
  run?: Run;
  missing?: 'start' | 'goal';
  error?: InputError;
  /** What the build found, until the worker has run a large map again. */
  expected?: Result;
  /** The faults of its heuristic, while the formula is on show. */
  audit?: Audit;
}

/** What a drawing shows of a run. */
export interface Picture {
  algorithm: Algorithm;
  scene: Scene;
  /** The vertex, and the edge from `other` to it, that this step is about. */
  focus?: TraceEvent;
}

export function laneFor(input: Input, settings: Settings): Lane {
  const algorithm = library(settings.algo);
  const missing = missingEnd(algorithm, input);
  const idle = (): Lane => ({ settings, algorithm, graph: graphOf(input, settings, library) });
  if (missing) return { ...idle(), missing };
  try {
    const run = record(algorithm, pose(input, settings, library), settings.fine ?? input.kind === 'graph');
    return { settings, algorithm, graph: run.problem.graph, run };
  } catch (error) {
    if (!isInputError(error)) throw error;
    return { ...idle(), error };
  }
}

/** Whether the weight on h changes its priority. */
export function isWeighed({ algorithm: { formula } }: Pick<Lane, 'algorithm'>): boolean {
  return formula?.(1) !== formula?.(2);
}

export function pictureOf(run: Run, step: number): Picture {
  const scene = run.scene(step);
  return {
    algorithm: run.algorithm,
    scene: { ...scene, state: renewed(scene.state) },
    focus: run.focus(scene),
  };
}

/** A run changes its state in place, and Svelte only notices new objects. These share the same memory. */
function renewed(state: State): State {
  return Object.assign(Object.create(state), {
    marks: state.marks.subarray(),
    edges: state.edges.subarray(),
    parent: state.parent.subarray(),
    order: Object.create(state.order),
    path: Object.create(state.path),
    values: (name: string) => state.values(name).subarray(),
    list: (name: string) => Object.create(state.list(name)),
  });
}

export function lastStepOf(lanes: Lane[]): number {
  return Math.max(0, ...lanes.map(({ run }) => run?.lastStep ?? 0));
}

/** Steps per second at normal speed: slow enough to read when each step has its story, else a few seconds in all. */
export function paceOf(lanes: Lane[]): number {
  const told = lanes.some(({ run, graph }) => run?.fine || graph.noun === 'sommet');
  return told ? Math.max(1, lastStepOf(lanes) / 120) : Math.max(3, lastStepOf(lanes) / 12);
}
