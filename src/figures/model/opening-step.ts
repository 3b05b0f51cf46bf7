import { isLarge } from '../large/is-large.ts';
import type { FigureSpec } from '../spec.ts';
import { lastStepOf, type Lane } from './lane.ts';

/** A map is there for its path; a run that is told step by step is caught in the middle, doing something. */
export function openingStep({ opening, input, panels, python }: FigureSpec, lanes: Lane[]): number {
  if (python?.recorded) return python.recorded.opening;
  const last = lastStepOf(lanes);
  if (opening !== undefined) return opening === 'end' ? last : opening;
  const run = lanes.length === 1 ? lanes[0].run : undefined;
  if (!run || isLarge(input) || (input.kind === 'grid' && panels.length === 0 && !run.fine)) return last;
  const middle = Math.round(0.35 * last);
  for (let step = middle; step < Math.min(middle + 8, last); step++) {
    const focus = run.focus(run.scene(step));
    if (focus && run.algorithm.events[focus.name].apply) return step;
  }
  return middle;
}
