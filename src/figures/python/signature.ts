import type { Input } from '../../core/input.ts';

/** All of an input that code can see: a recording holds for as long as this stays the same. */
export function signatureOf(input: Input): string {
  return JSON.stringify({ ...input, positions: undefined });
}
