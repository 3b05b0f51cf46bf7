import type { Run } from '../algorithms/run.ts';
import { bellmanFord } from '../algorithms/shared/shortest-cost.ts';
import { cheaper } from '../core/cost.ts';
import { formatNumber, unbreakable } from '../core/french.ts';
import type { Graph } from '../core/graph.ts';
import { NONE, type Input } from '../core/input.ts';
import type { Settings } from '../core/settings.ts';
import type { ChallengeSpec } from './spec.ts';

export interface Standing {
  won: boolean;
  text: string;
}

const standing = (won: boolean, text: string): Standing => ({ won, text: unbreakable(text) });

export function challengeText({ factor }: ChallengeSpec, input: Input, { allowNegative }: Settings): string {
  const subject = { graph: 'le graphe', grid: 'la carte', maze: 'le labyrinthe' }[input.kind];
  const times = factor === 2 ? 'deux' : formatNumber(factor);
  let goal =
    factor > 1
      ? `un chemin au moins ${times} fois plus coûteux que le meilleur`
      : 'un chemin qui ne soit pas le meilleur';
  if (input.goal === NONE && allowNegative) goal = 'une distance fausse';
  return `Modifiez ${subject} pour que l’algorithme trouve ${goal}${allowNegative ? ', sans créer de cycle de coût négatif' : ''}.`;
}

/** With no goal, Dijkstra is judged on its distances. */
function distanceStanding(run: Run): Standing {
  const { graph, start } = run.problem;
  const found = new Float64Array(graph.order).fill(Infinity);
  const { names, kind, vertex, value, length } = run.events;
  for (let i = 0; i < length; i++)
    if (/^(start|open|improve)$/.test(names[kind[i]])) found[vertex[i]] = value[i];
  const truth = bellmanFord(graph, start);
  const wrong = truth.findIndex((best, v) => cheaper(best, found[v]));
  if (wrong < 0) return standing(false, 'Pour l’instant, toutes les distances sont justes.');
  return standing(
    true,
    `L’algorithme place ${graph.label(wrong)} à ${formatNumber(found[wrong])}, alors que sa distance est ${formatNumber(truth[wrong])}.`,
  );
}

function hasNegativeCycle(graph: Graph): boolean {
  if (!graph.negativeArc) return false;
  const covered = new Set<number>();
  for (let source = 0; source < graph.order; source++) {
    if (covered.has(source)) continue;
    const distances = bellmanFord(graph, source);
    if (distances.includes(-Infinity)) return true;
    distances.forEach((distance, vertex) => distance < Infinity && covered.add(vertex));
  }
  return false;
}

export function standingOf({ factor }: ChallengeSpec, run: Run | undefined): Standing {
  if (run && hasNegativeCycle(run.problem.graph))
    return standing(false, 'Un cycle de coût négatif fait baisser les coûts sans fin : supprimez-le.');
  if (run?.problem.goal === NONE && run.problem.allowNegative) return distanceStanding(run);
  if (!run || run.problem.goal === NONE)
    return standing(false, 'Il faut un départ, une arrivée, et que l’algorithme puisse tourner.');
  const { cost, excess = 0 } = run.result;
  if (cost === undefined) return standing(false, 'Il doit rester un chemin jusqu’à l’arrivée.');
  if (excess === 0)
    return standing(false, `Pour l’instant, son chemin est le meilleur : il coûte ${formatNumber(cost)}.`);
  const best = cost - excess;
  const costs = `Son chemin coûte ${formatNumber(cost)}, le meilleur\u00a0${formatNumber(best)}`;
  if (factor > 1 && cheaper(best, 0))
    return standing(false, `${costs} : pour les comparer ainsi, le meilleur coût ne doit pas être négatif.`);
  return cheaper(cost, factor * best)
    ? standing(false, `${costs} : il faut atteindre ${formatNumber(factor * best)}.`)
    : standing(true, `${costs}.`);
}
