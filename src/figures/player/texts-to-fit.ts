import { Run } from '../../algorithms/run.ts';
import { plainText } from '../../algorithms/sentence.ts';
import { resultText } from '../../algorithms/shared/search-result.ts';
import { remembered } from '../../core/remembered.ts';

const MOST_STEPS_READ = 200;
const MOST_VERTICES = 5000;
/** Stands for the longest sentence of a run that is too long to read through. */
export const LONG_SENTENCE = 'mot '.repeat(36);

interface Texts {
  longest: string;
  ending: string;
}

/**
 * The longest sentence and the closing one: with room for both, the controls stay put from step to step.
 * Remembered, since a figure comes back to its run after an exercise or the editor.
 */
export const textsToFit = remembered((run: Run): Texts => {
  const { algorithm, problem, events, fine, lastStep, result } = run;
  if (problem.graph.order > MOST_VERTICES) return { longest: LONG_SENTENCE, ending: resultText(result) };
  // A run of its own, because seeking changes the state that the drawing is reading.
  const copy = new Run(algorithm, problem, events, fine, result);
  const sentenceAt = (step: number): string => plainText(copy.narrate(copy.scene(step)));
  let longest = '';
  for (let step = 0; step < lastStep; step += Math.ceil(lastStep / MOST_STEPS_READ)) {
    const sentence = sentenceAt(step);
    if (sentence.length > longest.length) longest = sentence;
  }
  return { longest, ending: `${sentenceAt(lastStep)} ${resultText(result)}` };
});
