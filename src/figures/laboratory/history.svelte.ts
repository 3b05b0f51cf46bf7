/** A large map weighs up to 2 MB a state. */
const MOST_KEPT = 60;

/** The states that undo and redo move through. */
export class History<T> {
  private states: T[];
  private index = $state(0);
  private gesture?: unknown;

  constructor(first: T) {
    this.states = $state.raw([first]);
  }

  get current(): T {
    return this.states[this.index];
  }

  can(step: -1 | 1): boolean {
    return this.index + step in this.states;
  }

  /** The states recorded during one gesture count as one. */
  record(state: T, gesture?: unknown): void {
    const continues = gesture !== undefined && gesture === this.gesture;
    this.states = [...this.states.slice(0, this.index + (continues ? 0 : 1)), state].slice(-MOST_KEPT);
    this.index = this.states.length - 1;
    this.gesture = gesture;
  }

  move(step: -1 | 1): T {
    if (this.can(step)) this.index += step;
    this.gesture = undefined;
    return this.current;
  }
}
