import type { Input } from '../../core/input.ts';

/** Beyond this, a map is drawn on a canvas and searched in a worker. */
const MOST_SVG_CELLS = 4096;

export function isLarge(input: Input): boolean {
  return input.kind !== 'graph' && input.columns * input.rows > MOST_SVG_CELLS;
}
