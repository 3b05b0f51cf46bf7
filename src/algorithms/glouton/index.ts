import { defineAlgorithm } from '../algorithm.ts';
import { say } from '../sentence.ts';
import { bestFirstStory, estimateOf } from '../shared/best-first-story.ts';
import { GREEDY } from '../shared/best-first.ts';

export default defineAlgorithm({
  title: 'Glouton',
  informed: true,
  formula: () => 'f = h',
  tieRule: 'À h égal, on prend le premier',
  ...bestFirstStory(GREEDY, {
    list: 'ouverts',
    lowest: 'la plus petite estimation',
    cost: 'g',
    score: (scene, vertex) => say`h = ${estimateOf(scene, vertex)}`,
  }),
  measures: { h: estimateOf },
});
