import type { Input } from '../../core/input.ts';

/** Draws the input that is to follow this one, only once: so it can be done before the reader asks. */
export function nextDraw(draw: (after: Input) => Promise<Input>): (after: Input) => Promise<Input> {
  let ready: [after: Input, drawn: Promise<Input>] | undefined;
  return (after) => (ready = ready?.[0] === after ? ready : [after, draw(after)])[1];
}
