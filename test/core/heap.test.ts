import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { VertexHeap } from '../../src/core/heap.ts';
import { SEEDED } from '../support/inputs.ts';

const offers = fc.record({
  vertex: fc.nat(11),
  level: fc.integer({ min: -2, max: 5 }),
  noise: fc.nat(2),
  tie: fc.nat(2),
});

test('vertices leave by priority, then tie key, then number, whatever the rounding noise', async () => {
  await fc.assert(
    fc.property(fc.array(fc.option(offers, { freq: 3 }), { maxLength: 80, size: 'max' }), (actions) => {
      const heap = new VertexHeap(12);
      const waiting = new Map();
      for (const offer of [...actions, ...Array(12).fill(null)]) {
        if (offer && !(waiting.get(offer.vertex)?.level <= offer.level)) {
          waiting.set(offer.vertex, offer);
          heap.offer(offer.vertex, offer.level + offer.noise * 1e-14, offer.tie);
        } else if (!offer && waiting.size > 0) {
          const [first] = [...waiting.values()].sort(
            (a, b) => a.level - b.level || a.tie - b.tie || a.vertex - b.vertex,
          );
          expect(heap.pop()).toBe(first.vertex);
          waiting.delete(first.vertex);
        }
        expect(heap.size).toBe(waiting.size);
      }
    }),
    SEEDED,
  );
});

test('a chosen vertex is picked among exactly those of lowest priority', () => {
  const heap = new VertexHeap(4);
  [2, 1, 1 + 1e-14, 1].forEach((priority, vertex) => heap.offer(vertex, priority, 0));
  let offered;
  expect(heap.popChosen((tied) => ((offered = tied), 3))).toBe(3);
  expect(offered).toEqual([1, 2, 3]);
  expect([heap.pop(), heap.pop(), heap.pop()]).toEqual([1, 2, 0]);
});
