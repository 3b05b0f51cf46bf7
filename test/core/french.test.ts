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
  [0.125, '0,125'],
  [0.001 + 0.002, '0,003'],
  [0.00001, '0,00001'],
  [0.1 + 0.2 - 0.3, '0'],
  [1 / 30, '0,033'],
  [Infinity, '∞'],
])('%s is written %s', (value, text) => expect(formatNumber(value)).toBe(text));
