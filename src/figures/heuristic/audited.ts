import type { Algorithm } from '../../algorithms/algorithm.ts';
import { isInputError } from '../../core/input-error.ts';
import type { Input } from '../../core/input.ts';
import type { Problem } from '../../core/problem.ts';
import { audit, type Audit } from '../../practice/heuristic/audit.ts';
import { isWeighed, type Lane } from '../model/lane.ts';

/** Whether it has run with a heuristic in dx and dy. */
export function isAuditable({ run, algorithm }: Lane, input: Input): boolean {
  return Boolean(run && algorithm.informed) && input.kind !== 'graph';
}

export function auditFor(algorithm: Algorithm, problem: Problem): Audit {
  return audit(isWeighed({ algorithm }) ? problem : { ...problem, weight: 1 });
}

export function audited(lane: Lane, input: Input): Lane {
  if (!isAuditable(lane, input)) return lane;
  try {
    return { ...lane, audit: auditFor(lane.algorithm, lane.run!.problem) };
  } catch (error) {
    // The audit asks for h on cells that the search never met.
    if (!isInputError(error)) throw error;
    return { ...lane, error };
  }
}
