import { expect, test } from 'vitest';
import { endsWithin } from '../../src/tags/extending/deadline.ts';

test('an endless loop is interrupted, even one that catches every exception', () => {
  const loop = () => {
    for (;;) {
      try {
        for (;;);
      } catch {
        continue;
      }
    }
  };
  expect(endsWithin(0.02, loop)).toBe(false);
});

test('other work ends, or throws its own error', () => {
  expect(endsWithin(60, () => {})).toBe(true);
  expect(() => endsWithin(60, () => JSON.parse('{'))).toThrow(SyntaxError);
});
