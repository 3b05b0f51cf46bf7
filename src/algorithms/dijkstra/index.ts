import { cheaper } from '../../core/cost.ts';
import { formatNumber } from '../../core/french.ts';
import { NONE } from '../../core/input.ts';
import { defineAlgorithm, type Result, type Scene } from '../algorithm.ts';
import { say } from '../sentence.ts';
import { bestFirstStory, costSoFar } from '../shared/best-first-story.ts';
import { DIJKSTRA } from '../shared/best-first.ts';
import { searchResult } from '../shared/search-result.ts';
import { bellmanFord } from '../shared/shortest-cost.ts';

/** With no goal there is no path to judge, so a negative weight is caught by the distances. */
function conclude(scene: Scene): Result {
  const { graph, start, goal } = scene.problem;
  const result = searchResult(scene, !graph.negativeArc);
  if (goal !== NONE || !graph.negativeArc) return result;
  const truth = bellmanFord(graph, start);
  const wrong = truth.findIndex((best, v) => best === -Infinity || cheaper(best, costSoFar(scene, v)));
  if (wrong < 0) return result;
  const text =
    truth[wrong] === -Infinity
      ? `${graph.label(wrong)} n’a pas de distance\u00a0: le coût peut baisser sans fin`
      : `distance fausse pour ${graph.label(wrong)}\u00a0: ${formatNumber(costSoFar(scene, wrong))} au lieu de ${formatNumber(truth[wrong])}`;
  return { ...result, remarks: [...result.remarks, { text, alarming: true }] };
}

export default defineAlgorithm({
  title: 'Dijkstra',
  formula: () => 'f = g',
  tieRule: 'À distance égale, on prend le premier',
  ...bestFirstStory(DIJKSTRA, {
    list: 'ouverts',
    lowest: 'la plus petite distance',
    cost: 'dist',
    score: (scene, vertex) => say`dist = ${costSoFar(scene, vertex)}`,
  }),
  measures: { dist: costSoFar },
  conclude,
});
