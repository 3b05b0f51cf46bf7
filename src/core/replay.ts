import type { Graph } from './graph.ts';
import { IntList } from './int-list.ts';
import { State } from './state.ts';
import type { Events } from './trace.ts';

export type Effect = (state: State, vertex: number, other: number, value: number) => void;

/** For each step, the index after its last event. `opens` tells, by kind, whether an event begins a step. */
export function stepEnds(events: Events, opens: boolean[]): Int32Array {
  const ends = new IntList();
  for (let index = 1; index < events.length; index++) if (opens[events.kind[index]]) ends.push(index);
  ends.push(events.length);
  return ends.view();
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

  /** The same object every time, changed in place. */
  seek(count: number): State {
    const { state, effects } = this;
    const { kind, vertex, other, value } = this.events;
    if (count < this.applied) {
      state.reset();
      this.applied = 0;
    }
    for (let index = this.applied; index < count; index++) {
      effects[kind[index]]?.(state, vertex[index], other[index], value[index]);
    }
    this.applied = count;
    return state;
  }
}
