import formula from '../../figures/heuristic/formula.css?inline';
import { isLarge } from '../../figures/large/is-large.ts';
import large from '../../figures/large/large.css?inline';
import programState from '../../figures/python/program-state.css?inline';
import { hasRepresentations, type FigureSpec } from '../../figures/spec.ts';
import maze from '../../figures/styles/maze.css?inline';
import representations from '../../figures/styles/representations.css?inline';

/** The rare parts of a figure bring their own CSS. One that opens with them needs it before any script. */
export function openingStyles(spec: FigureSpec): string {
  return [
    isLarge(spec.input) && large,
    spec.input.kind === 'maze' && maze,
    spec.formula && formula,
    hasRepresentations(spec.panels) && representations,
    spec.python?.recorded && programState,
  ]
    .filter(Boolean)
    .join('');
}
