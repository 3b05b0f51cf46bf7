// How long it takes to refuse input that is past a limit.
import { isInputError } from '../../src/core/input-error.ts';
import { OVERSIZED } from '../notation/oversized.ts';

const times = Object.entries(OVERSIZED).map(([name, [read, write]]) => {
  const text = write();
  const start = performance.now();
  try {
    read(text);
  } catch (error) {
    if (!isInputError(error)) throw error;
    return { input: name, characters: text.length, ms: Math.round(performance.now() - start) };
  }
  throw new Error(`Accepted: ${name}`);
});
console.table(times);
console.log(`Slowest refusal: ${Math.max(...times.map(({ ms }) => ms))} ms`);
