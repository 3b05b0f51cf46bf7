import type { Frame } from './recording.ts';
import type { Piece } from './values.ts';

export interface Snapshot {
  /** The outermost first. */
  calls: Piece[][];
  variables: { name: string; value: Piece[]; changed: boolean }[];
  printed: string;
}

/** Where the program stands after a step. */
export function snapshotAt(frames: Frame[], step: number): Snapshot {
  const calls: Piece[][] = [];
  const values = new Map<string, Piece[]>();
  let output = '';
  for (const { depth, call, changes = [], printed = '' } of frames.slice(0, step + 1)) {
    calls.length = depth;
    if (call) calls[depth - 1] = call;
    for (const [name, value] of changes) {
      if (value) values.set(name, value);
      else values.delete(name);
    }
    output += printed;
  }
  const changed = new Set(frames[step]?.changes?.map(([name]) => name));
  const variables = [...values].map(([name, value]) => ({ name, value, changed: changed.has(name) }));
  // Short values first, so that a long list does not push them out of sight.
  const isLong = ({ value }: { value: Piece[] }): number =>
    Number(value.length > 1 || /^[[{(]|^set/.test(String(value[0])));
  variables.sort((a, b) => isLong(a) - isLong(b));
  // The top level of a program counts in the depth, but is no call.
  return { calls: calls.filter(Boolean), variables, printed: output };
}
