import { expect, test } from 'vitest';
import { plainText } from '../../src/algorithms/sentence.ts';
import { workedSum } from '../../src/algorithms/shared/worked-sum.ts';

test.each([
  [2, 1, 3, 'f = 2 + 3 = 5'],
  [1, 1, Math.SQRT2, 'f = 1 + 1,41 = 2,41'],
  [Math.SQRT2, 1, Math.SQRT2, 'f = 1,41 + 1,41 ≈ 2,83'],
  [1, 5, Math.SQRT2, 'f = 1 + 5 × 1,41 ≈ 8,07'],
  [1, 1, -1, 'f = 1 + (−1) = 0'],
])('%d + %d × %d is written %s', (g, weight, h, text) => {
  expect(plainText(workedSum(g, weight, h))).toBe(text);
});
