import { formatNumber } from './french.ts';
import { InputError } from './input-error.ts';
import { NONE } from './input.ts';

const MAX_EVENTS = 2 ** 24;

export type Recorder = (vertex?: number, other?: number, value?: number) => void;

/** What an algorithm did, in columns. Plain data, so it crosses to and from a worker. */
export interface Events {
  length: number;
  /** The name of each kind of event. */
  names: string[];
  kind: Uint8Array;
  vertex: Int32Array;
  other: Int32Array;
  value: Float64Array;
}

const FIRST_CAPACITY = 512;

/** In one buffer: allocating four would be a quarter of a short search. */
function columns(capacity: number): [Uint8Array, Int32Array, Int32Array, Float64Array] {
  const buffer = new ArrayBuffer(17 * capacity);
  return [
    new Uint8Array(buffer, 16 * capacity, capacity),
    new Int32Array(buffer, 12 * capacity, capacity),
    new Int32Array(buffer, 8 * capacity, capacity),
    new Float64Array(buffer, 0, capacity),
  ];
}

export class Trace implements Events {
  length = 0;
  readonly names: string[] = [];
  kind: Uint8Array;
  vertex: Int32Array;
  other: Int32Array;
  value: Float64Array;
  /** Whether the events that change nothing, such as meeting a wall, are wanted. */
  readonly fine: boolean;

  private readonly drain?: (events: Events) => void;
  private drained = 0;

  /** With `drain`, it does not grow: it hands over its events whenever it is full, and forgets them. */
  constructor(fine = false, drain?: (events: Events) => void) {
    this.fine = fine;
    this.drain = drain;
    [this.kind, this.vertex, this.other, this.value] = columns(FIRST_CAPACITY);
  }

  /** A function that records events of one name. Ask once, before the loop. */
  recorder(name: string): Recorder {
    if (!this.names.includes(name)) this.names.push(name);
    const kind = this.names.indexOf(name);
    return (vertex = NONE, other = NONE, value = 0) => {
      if (this.length === this.kind.length) this.makeRoom();
      const index = this.length++;
      this.kind[index] = kind;
      this.vertex[index] = vertex;
      this.other[index] = other;
      this.value[index] = value;
    };
  }

  private makeRoom(): void {
    const { length, kind, vertex, other, value } = this;
    if (this.drained + length >= MAX_EVENTS) {
      throw new InputError({
        found: `Le calcul a été arrêté après ${formatNumber(MAX_EVENTS)} opérations.`,
        fix: 'Essayez une entrée plus petite ou une autre heuristique.',
      });
    }
    if (this.drain) {
      this.drain(this);
      this.drained += length;
      this.length = 0;
      return;
    }
    // Room that is never written costs nothing, whereas each copy does.
    [this.kind, this.vertex, this.other, this.value] = columns(Math.min(4 * length, MAX_EVENTS));
    this.kind.set(kind);
    this.vertex.set(vertex);
    this.other.set(other);
    this.value.set(value);
  }
}
