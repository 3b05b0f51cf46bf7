import { highestTie, sameCost } from './cost.ts';
import { MinHeap } from './min-heap.ts';

/** The fixed order of a priority queue: by priority, then by the tie key, then by vertex number. */
export function precedes(
  priority: number,
  tie: number,
  vertex: number,
  otherPriority: number,
  otherTie: number,
  other: number,
): boolean {
  if (priority !== otherPriority && !sameCost(priority, otherPriority)) return priority < otherPriority;
  return tie === otherTie ? vertex < other : tie < otherTie;
}

const ABSENT = 0;
const SOON = 1;
const LATER = 2;

/**
 * A priority queue of vertices, in the order of `precedes`, in which a priority can be lowered.
 *
 * On a grid most priorities tie, and most vertices leave right after they enter. So those at the current
 * priority wait in a short sorted stack, and the others in a heap that need not settle their ties.
 */
export class VertexHeap {
  size = 0;
  private readonly priority: Float64Array;
  private readonly tie: Float64Array;
  private readonly place: Uint8Array;
  /** Every vertex whose priority is at most `level`, the next to leave on top. */
  private readonly soon: Int32Array;
  private height = 0;
  private level = -Infinity;
  /** Lowering a priority leaves the old entry here, to be skipped when it comes out. */
  private readonly later = new MinHeap();

  constructor(order: number) {
    this.priority = new Float64Array(order);
    this.tie = new Float64Array(order);
    this.place = new Uint8Array(order);
    this.soon = new Int32Array(order);
  }

  clear(): void {
    this.size = this.height = this.later.size = 0;
    this.level = -Infinity;
    this.place.fill(ABSENT);
  }

  /** Adds a vertex, or lowers the priority of one that is there. */
  offer(vertex: number, priority: number, tie: number): void {
    const place = this.place[vertex];
    if (place === ABSENT) this.size++;
    else if (place === SOON) this.unstack(vertex);
    this.priority[vertex] = priority;
    this.tie[vertex] = tie;
    if (priority <= this.level) {
      this.stack(vertex);
    } else {
      this.place[vertex] = LATER;
      this.later.push(vertex, priority);
    }
  }

  pop(): number {
    if (this.height === 0) this.nextLevel();
    const vertex = this.soon[--this.height];
    this.place[vertex] = ABSENT;
    this.size--;
    return vertex;
  }

  /** Pops whichever vertex `choose` picks among those of lowest priority. */
  popChosen(choose: (tied: number[]) => number): number {
    if (this.height === 0) this.nextLevel();
    const waiting = [...this.soon.subarray(0, this.height)].reverse();
    const lowest = this.priority[waiting[0]];
    this.offer(
      choose(waiting.filter((vertex) => sameCost(this.priority[vertex], lowest))),
      lowest,
      -Infinity,
    );
    return this.pop();
  }

  private nextLevel(): void {
    const { later } = this;
    while (later.size > 0 && (this.height === 0 || later.lowest <= this.level)) {
      const priority = later.lowest;
      const vertex = later.pop();
      if (this.place[vertex] !== LATER || this.priority[vertex] !== priority) continue;
      if (this.height === 0) this.level = highestTie(priority);
      this.stack(vertex);
    }
  }

  private stack(vertex: number): void {
    const { soon } = this;
    let slot = this.height++;
    if (slot > 0 && !this.leavesBefore(vertex, soon[slot - 1])) slot = this.openSlot(vertex, slot);
    soon[slot] = vertex;
    this.place[vertex] = SOON;
  }

  /** Makes room for a vertex that belongs under the top of the stack. */
  private openSlot(vertex: number, height: number): number {
    const { soon } = this;
    let [low, high] = [0, height - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.leavesBefore(vertex, soon[middle])) low = middle + 1;
      else high = middle;
    }
    for (let slot = height; slot > low; slot--) soon[slot] = soon[slot - 1];
    return low;
  }

  private leavesBefore(u: number, v: number): boolean {
    const { priority, tie } = this;
    return precedes(priority[u], tie[u], u, priority[v], tie[v], v);
  }

  private unstack(vertex: number): void {
    const slot = this.soon.lastIndexOf(vertex, this.height - 1);
    this.soon.copyWithin(slot, slot + 1, this.height--);
  }
}
