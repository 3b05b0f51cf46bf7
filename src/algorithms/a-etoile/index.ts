import { defineAlgorithm } from '../algorithm.ts';
import { bestFirstStory, costSoFar, estimateOf, priorityIn } from '../shared/best-first-story.ts';
import { A_STAR } from '../shared/best-first.ts';
import { times, workedSum } from '../shared/worked-sum.ts';

export default defineAlgorithm({
  title: 'A*',
  informed: true,
  formula: (weight) => `f = g + ${times(weight)}h`,
  weigh: (code, weight) => (weight === 1 ? code : code.replace('+ h(', `+ ${weight} * h(`)),
  tieRule: 'À f égal, on prend le plus petit h, puis le premier',
  ...bestFirstStory(A_STAR, {
    list: 'ouverts',
    lowest: 'le plus petit f',
    cost: 'g',
    score: (scene, v) => workedSum(costSoFar(scene, v), scene.problem.weight, estimateOf(scene, v)),
  }),
  measures: { g: costSoFar, h: estimateOf, f: priorityIn(A_STAR) },
  isOptimal: ({ heuristic, weight }) => heuristic.safe && weight <= 1,
});
