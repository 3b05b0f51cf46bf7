import { isInputError } from '../../core/input-error.ts';
import type { Input } from '../../core/input.ts';
import { audit } from '../../practice/heuristic/audit.ts';
import { isWeighed, type Lane } from '../model/lane.ts';

/** The lane with the faults of its heuristic, if it has one in dx and dy. */
export function audited(lane: Lane, input: Input): Lane {
  if (!lane.run || !lane.algorithm.informed || input.kind === 'graph') return lane;
  const { problem } = lane.run;
  try {
    return { ...lane, audit: audit(isWeighed(lane) ? problem : { ...problem, weight: 1 }) };
  } catch (error) {
    // The audit asks for h on cells that the search never met.
    if (!isInputError(error)) throw error;
    return { ...lane, error };
  }
}
