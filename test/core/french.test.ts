import { expect, it } from 'vitest';
import { formatNumber } from '../../src/core/french.ts';

it.each([
  [0, '0'],
  [-0, '0'],
  [999, '999'],
  [1000, '1\u202f000'],
  [-3, '−3'],
  [2.5, '2,5'],
  [Math.SQRT2, '1,41'],
])('%s is written %s', (value, text) => expect(formatNumber(value)).toBe(text));
