import type { Input } from '../../core/input.ts';
import type { BareGraph } from '../../notation/graph/assemble.ts';
import { parseCell } from '../../notation/map/cells.ts';
import { findVertex } from '../../notation/names.ts';
import { tidy } from '../../notation/text.ts';
import type { TagCall } from '../tag-call.ts';
import { inAttribute, pickAttributes } from './attributes.ts';
import { ENDS } from './input-attributes.ts';

/** The input, with the start and the goal that the tag gives in place of its own. */
export function withEnds<T extends Input | BareGraph>(call: TagCall, input: T): T {
  const given = pickAttributes(call, ENDS);
  const locate = (name: keyof typeof ENDS): number | undefined => {
    const written = given[name];
    if (written === undefined) return undefined;
    return inAttribute(call, name, () =>
      input.kind === 'graph' ? findVertex(input.labels, tidy(written).trim()) : parseCell(written, input),
    );
  };
  return { ...input, start: locate('depart') ?? input.start, goal: locate('arrivee') ?? input.goal };
}
