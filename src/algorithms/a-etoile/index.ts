import { formatNumber } from '../../core/french.ts';
import { defineAlgorithm } from '../algorithm.ts';
import { say } from '../sentence.ts';
import { bestFirstStory, costSoFar, estimateOf, priorityIn } from '../shared/best-first-story.ts';
import { A_STAR } from '../shared/best-first.ts';

const priority = priorityIn(A_STAR);

function times(weight: number): string {
  return weight === 1 ? '' : `${formatNumber(weight)} × `;
}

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
    score: (scene, v) =>
      say`f = ${costSoFar(scene, v)} + ${times(scene.problem.weight)}${estimateOf(scene, v)} = ${priority(scene, v)}`,
  }),
  measures: { g: costSoFar, h: estimateOf, f: priority },
  isOptimal: ({ heuristic, weight }) => heuristic.safe && weight <= 1,
});
