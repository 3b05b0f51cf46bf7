import type { GraphInput, GridInput } from '../core/input.ts';
import { smallerGraphs } from './shrink/smaller-graphs.ts';
import { smallerGrids } from './shrink/smaller-grids.ts';

/**
 * Simplifies an input for as long as it still fails: no single further simplification of the result does.
 * The start and the goal always remain. A graph keeps its old positions, so lay it out again.
 */
export function shrink<T extends GraphInput | GridInput>(input: T, fails: (candidate: T) => boolean): T {
  const candidates = input.kind === 'graph' ? smallerGraphs(input) : smallerGrids(input);
  for (const candidate of candidates as Iterable<T>) if (fails(candidate)) return shrink(candidate, fails);
  return input;
}
