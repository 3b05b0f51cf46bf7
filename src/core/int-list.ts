/** A growable list of integers that serves as a stack or as a queue. */
export class IntList {
  private items = new Int32Array(16);
  private head = 0;
  private tail = 0;

  get length(): number {
    return this.tail - this.head;
  }

  get last(): number {
    return this.items[this.tail - 1];
  }

  push(item: number): void {
    if (this.tail === this.items.length) {
      // A queue that has only drifted to the end of its room moves back to the start.
      const items = this.length <= this.head ? this.items : new Int32Array(2 * this.length);
      items.set(this.view());
      [this.items, this.head, this.tail] = [items, 0, this.length];
    }
    this.items[this.tail++] = item;
  }

  pop(): number {
    return this.items[--this.tail];
  }

  shift(): number {
    return this.items[this.head++];
  }

  /** Constant time: the last item takes the place of the one removed. */
  takeAt(index: number): number {
    const item = this.items[this.head + index];
    this.items[this.head + index] = this.pop();
    return item;
  }

  clear(): void {
    this.head = this.tail = 0;
  }

  /** The items, oldest first, valid until the list next changes. */
  view(): Int32Array {
    return this.items.subarray(this.head, this.tail);
  }
}
