import type { Input } from '../../core/input.ts';

export type Draw = (after: Input) => Promise<Input>;

/**
 * Draws the input that is to follow this one, only once: so it can be done before the reader asks. Inputs with the
 * same key share that draw.
 */
export function nextDraw(draw: Draw, keyOf = (input: Input): unknown => input): Draw {
  let ready: [key: unknown, drawn: Promise<Input>] | undefined;
  return (after) => {
    const key = keyOf(after);
    if (!ready || ready[0] !== key) {
      const fresh = (ready = [key, draw(after)]);
      // The network may come back.
      fresh[1].catch(() => ready === fresh && (ready = undefined));
    }
    return ready[1];
  };
}
