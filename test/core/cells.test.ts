import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { cellsBetween } from '../../src/core/cells.ts';
import { seededRandom } from '../../src/core/random.ts';

it('a stroke between two cells is unbroken and as short as can be', async () => {
  const apart = (u, v) => Math.abs((u % 9) - (v % 9)) + Math.abs(Math.floor(u / 9) - Math.floor(v / 9));
  await fc.assert(
    fc.property(fc.nat(62), fc.nat(62), (from, to) => {
      const cells = cellsBetween({ columns: 9, rows: 7 }, from, to);
      expect([cells[0], cells.at(-1), cells.length]).toEqual([from, to, apart(from, to) + 1]);
      expect(cells.slice(1).every((cell, i) => apart(cell, cells[i]) === 1)).toBe(true);
    }),
    { seed: 1 },
  );
});

it('a seed keeps its numbers, since lessons and links store it', () => {
  const random = seededRandom(1);
  expect([random(1000), random(1000), random(1000)]).toMatchInlineSnapshot(`
    [
      367,
      81,
      820,
    ]
  `);
});
