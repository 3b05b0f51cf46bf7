import type { Graph } from './graph.ts';
import { State } from './state.ts';
import type { Events } from './trace.ts';

export type Effect = (state: State, vertex: number, other: number, value: number) => void;

/** For each step, the index after its last event. `opens` tells, by kind, whether an event begins a step. */
export function stepEnds(events: Events, opens: boolean[]): Int32Array {
  const { kind, length } = events;
  const ends = new Int32Array(length + 1);
  let count = 0;
  for (let index = 1; index < length; index++) if (opens[kind[index]]) ends[count++] = index;
  ends[count++] = length;
  return ends.subarray(0, count);
}

export function applyEvents(
  state: State,
  events: Events,
  effects: (Effect | undefined)[],
  from = 0,
  to = events.length,
): void {
  const { kind, vertex, other, value } = events;
  for (let index = from; index < to; index++)
    effects[kind[index]]?.(state, vertex[index], other[index], value[index]);
}

/** The state after any number of events. Going back starts again from nothing, which costs less than keeping undo logs. */
export class Replay {
  private readonly state: State;
  private readonly events: Events;
  private readonly effects: (Effect | undefined)[];
  private applied = 0;

  constructor(graph: Graph, events: Events, effects: (Effect | undefined)[]) {
    this.state = new State(graph);
    this.events = events;
    this.effects = effects;
  }

  /** Goes to the end without replaying, given the state that another replay found there. */
  skipToEnd(sent: object): void {
    this.state.adopt(sent);
    this.applied = this.events.length;
  }

  /** The same object every time, changed in place. */
  seek(count: number): State {
    const { state } = this;
    if (count < this.applied) {
      state.reset();
      this.applied = 0;
    }
    applyEvents(state, this.events, this.effects, this.applied, count);
    this.applied = count;
    return state;
  }
}
