import { cheaper, sameCost } from './cost.ts';

/** The fixed order of a priority queue: by priority, then by the tie key, then by vertex number. */
export function precedes(
  priority: number,
  tie: number,
  vertex: number,
  otherPriority: number,
  otherTie: number,
  other: number,
): boolean {
  if (cheaper(priority, otherPriority)) return true;
  if (cheaper(otherPriority, priority)) return false;
  return tie === otherTie ? vertex < other : tie < otherTie;
}

/** A binary heap of vertices in which a priority can be lowered. Slots count from 1, so 0 means absent. */
export class VertexHeap {
  size = 0;
  private vertices = new Int32Array(256);
  /** Priority and tie key side by side, by slot. */
  private keys = new Float64Array(512);
  private readonly slotOf: Int32Array;

  constructor(order: number) {
    this.slotOf = new Int32Array(order);
  }

  /** Adds a vertex, or lowers the priority of one that is there. */
  offer(vertex: number, priority: number, tie: number): void {
    const slot = this.slotOf[vertex] || ++this.size;
    if (slot === this.vertices.length) this.grow();
    this.rise(slot, vertex, priority, tie);
  }

  pop(): number {
    const { vertices, keys } = this;
    const first = vertices[1];
    const last = this.size--;
    // The last item nearly always belongs at the bottom, so sink the hole without comparing against it.
    let hole = 1;
    for (let child = 2; child < last; child = 2 * hole) {
      const right = child + 1;
      if (
        right < last &&
        precedes(
          keys[2 * right],
          keys[2 * right + 1],
          vertices[right],
          keys[2 * child],
          keys[2 * child + 1],
          vertices[child],
        )
      )
        child = right;
      this.place(hole, vertices[child], keys[2 * child], keys[2 * child + 1]);
      hole = child;
    }
    this.rise(hole, vertices[last], keys[2 * last], keys[2 * last + 1]);
    this.slotOf[first] = 0;
    return first;
  }

  /** Pops whichever vertex `choose` picks among those of lowest priority. */
  popChosen(choose: (tied: number[]) => number): number {
    const tied: number[] = [];
    for (let slot = 1; slot <= this.size; slot++) {
      if (sameCost(this.keys[2 * slot], this.keys[2])) tied.push(this.vertices[slot]);
    }
    const priority = this.keys[2];
    this.offer(choose(tied), priority, -Infinity);
    return this.pop();
  }

  private rise(slot: number, vertex: number, priority: number, tie: number): void {
    const { vertices, keys } = this;
    for (let above = slot >> 1; above > 0; slot = above, above >>= 1) {
      if (!precedes(priority, tie, vertex, keys[2 * above], keys[2 * above + 1], vertices[above])) break;
      this.place(slot, vertices[above], keys[2 * above], keys[2 * above + 1]);
    }
    this.place(slot, vertex, priority, tie);
  }

  private place(slot: number, vertex: number, priority: number, tie: number): void {
    this.vertices[slot] = vertex;
    this.keys[2 * slot] = priority;
    this.keys[2 * slot + 1] = tie;
    this.slotOf[vertex] = slot;
  }

  private grow(): void {
    const { vertices, keys } = this;
    (this.vertices = new Int32Array(2 * vertices.length)).set(vertices);
    (this.keys = new Float64Array(2 * keys.length)).set(keys);
  }
}
