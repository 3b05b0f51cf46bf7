import { quote } from '../core/french.ts';
import { InputError } from '../core/input-error.ts';
import { NONE } from '../core/input.ts';
import type { Problem } from '../core/problem.ts';
import { applyEvents, Replay, stepEnds } from '../core/replay.ts';
import { State } from '../core/state.ts';
import { Trace, type Events } from '../core/trace.ts';
import {
  isSearch,
  type Algorithm,
  type EventType,
  type Result,
  type Scene,
  type TraceEvent,
} from './algorithm.ts';
import { wordsFor, type Sentence } from './sentence.ts';
import { searchResult } from './shared/search-result.ts';

/** A recorded run, which can show any of its steps. */
export class Run {
  readonly algorithm: Algorithm;
  readonly problem: Problem;
  readonly events: Events;
  readonly fine: boolean;
  readonly lastStep: number;
  readonly result: Result;
  readonly replay: Replay;
  private readonly ends: Int32Array;

  /** A `result` that is already known spares a whole replay, and perhaps a second search. */
  constructor(algorithm: Algorithm, problem: Problem, events: Events, fine: boolean, result?: Result) {
    const types = events.names.map((_, kind) => eventType(algorithm, events, kind));
    this.algorithm = algorithm;
    this.problem = problem;
    this.events = events;
    this.fine = fine;
    this.ends = stepEnds(
      events,
      types.map(({ opens }) => opens === undefined || (opens === 'fine' && fine)),
    );
    this.replay = new Replay(
      problem.graph,
      events,
      types.map(({ apply }) => apply),
    );
    this.lastStep = this.ends.length - 1;
    this.result = result ?? this.conclude();
  }

  private conclude(): Result {
    const { algorithm, problem } = this;
    const last = this.scene(this.lastStep);
    return algorithm.conclude?.(last) ?? searchResult(last, algorithm.isOptimal?.(problem) ?? false);
  }

  /** A step past the end shows the last one. */
  scene(step: number): Scene {
    const shown = Math.min(step, this.lastStep);
    const { names, kind, vertex, other, value } = this.events;
    const events: TraceEvent[] = [];
    for (let index = this.ends[shown - 1] ?? 0; index < this.ends[shown]; index++) {
      events.push({
        name: names[kind[index]],
        vertex: vertex[index],
        other: other[index],
        value: value[index],
      });
    }
    const { problem } = this;
    return { problem, state: this.replay.seek(this.ends[shown]), events, words: wordsFor(problem.graph) };
  }

  narrate(scene: Scene): Sentence {
    const [event] = scene.events;
    return (event && this.algorithm.events[event.name].narrate?.(event, scene)) ?? [];
  }

  /** What this step is looking at, when it is about one vertex or edge. */
  focus({ events: [event] }: Scene): TraceEvent | undefined {
    return event && this.algorithm.events[event.name].looks ? event : undefined;
  }
}

export function record(algorithm: Algorithm, problem: Problem, fine = false): Run {
  const trace = new Trace(fine);
  algorithm.run(problem, trace);
  return new Run(algorithm, problem, trace, fine);
}

/** Where a run ends, without keeping its trace, which would be most of the memory that a large maze takes. */
export function finalState(algorithm: Algorithm, problem: Problem): State {
  const state = new State(problem.graph);
  const drain = (events: Events): void =>
    applyEvents(
      state,
      events,
      events.names.map((_, kind) => eventType(algorithm, events, kind).apply),
    );
  const trace = new Trace(false, drain);
  algorithm.run(problem, trace);
  drain(trace);
  return state;
}

/** What must still be placed before the algorithm can run. */
export function missingEnd(
  algorithm: Algorithm,
  { start, goal }: Pick<Problem, 'start' | 'goal'>,
): 'start' | 'goal' | undefined {
  if (!isSearch(algorithm)) return undefined;
  if (start === NONE) return 'start';
  return algorithm.informed && goal === NONE ? 'goal' : undefined;
}

function eventType(algorithm: Algorithm, events: Events, kind: number): EventType {
  const name = events.names[kind];
  if (Object.hasOwn(algorithm.events, name)) return algorithm.events[name];
  if (!events.kind.subarray(0, events.length).includes(kind)) return {};
  throw new InputError({
    found: `L’algorithme ${quote(algorithm.title)} enregistre l’événement ${quote(name)}, qu’il ne décrit pas.`,
    fix: 'Ajoutez-le à sa table events.',
  });
}
