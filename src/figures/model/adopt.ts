import { cellAt, pointOf } from '../../core/cells.ts';
import { NONE, type Input } from '../../core/input.ts';
import { withFreeEnds } from '../editors/cell-editors.ts';

/** An input as one figure's reader left it, with the input on which that figure opened. */
export interface SharedEdit {
  input: Input;
  opening: Input;
}

/** The vertex of `to` that stands where this one does in `from`. */
export function carried(vertex: number, from: Input, to: Input): number {
  if (vertex === NONE) return NONE;
  if (from.kind === 'graph') return to.kind === 'graph' ? to.labels.indexOf(from.labels[vertex]) : NONE;
  if (to.kind === 'graph') return NONE;
  const { x, y } = pointOf(from, vertex);
  return cellAt(to, {
    x: x > 0 && x === from.columns - 1 ? to.columns : x,
    y: y > 0 && y === from.rows - 1 ? to.rows : y,
  });
}

/** Takes over another figure's edit. The ends and estimates that the author gave this figure stay its own. */
export function adopt(theirs: SharedEdit, own: SharedEdit): Input {
  const end = (name: 'start' | 'goal'): number =>
    own.opening[name] === theirs.opening[name]
      ? theirs.input[name]
      : carried(own.input[name], own.input, theirs.input);
  const input = { ...theirs.input, start: end('start'), goal: end('goal') };
  if (input.kind === 'grid') return withFreeEnds(input);
  if (input.kind === 'graph' && String(estimatesOf(own.opening)) !== String(estimatesOf(theirs.opening))) {
    const estimates = estimatesOf(own.input);
    input.estimates = estimates && input.labels.map((_, v) => estimates[carried(v, input, own.input)] ?? 0);
  }
  return input;
}

function estimatesOf(input: Input): number[] | undefined {
  return input.kind === 'graph' ? input.estimates : undefined;
}
