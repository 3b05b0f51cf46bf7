import type { Input } from '../../core/input.ts';

/** All of an input that code can see: a recording holds for as long as this stays the same. */
export function signatureOf(input: Input): string {
  // Sorted, since an input read from a link has its fields in another order.
  const fields = Object.keys(input).filter((field) => field !== 'positions' && field !== 'draw');
  return JSON.stringify(input, [...fields.sort(), 'to', 'weight']);
}
