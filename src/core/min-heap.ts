/** A binary heap of integers by key. Equal keys leave in no set order, and cost next to nothing. */
export class MinHeap {
  size = 0;
  // Slots count from 1.
  private items = new Int32Array(256);
  private keys = new Float64Array(256);

  get lowest(): number {
    return this.keys[1];
  }

  push(item: number, key: number): void {
    let slot = ++this.size;
    if (slot === this.items.length) this.grow();
    const { items, keys } = this;
    for (; slot > 1 && key < keys[slot >> 1]; slot >>= 1) {
      items[slot] = items[slot >> 1];
      keys[slot] = keys[slot >> 1];
    }
    items[slot] = item;
    keys[slot] = key;
  }

  pop(): number {
    const { items, keys } = this;
    const first = items[1];
    const last = this.size--;
    const key = keys[last];
    let slot = 1;
    for (let child = 2; child < last; child = 2 * slot) {
      // A sum rather than a test, which the processor would guess wrong half the time.
      child += Number(keys[child + 1] < keys[child]);
      if (key <= keys[child]) break;
      items[slot] = items[child];
      keys[slot] = keys[child];
      slot = child;
    }
    items[slot] = items[last];
    keys[slot] = key;
    return first;
  }

  private grow(): void {
    const { items, keys } = this;
    (this.items = new Int32Array(2 * items.length)).set(items);
    (this.keys = new Float64Array(2 * keys.length)).set(keys);
  }
}
