import { quote } from '../../core/french.ts';
import { InputError } from '../../core/input-error.ts';
import type { GraphInput } from '../../core/input.ts';
import { parseGraph } from '../../notation/graph.ts';
import { layOut } from '../../notation/layout.ts';
import { randomGraph } from '../../notation/random-graph.ts';
import { parsePositions } from '../../notation/vertex-values.ts';
import type { TagCall } from '../tag-call.ts';
import { inAttribute, pickAttributes, refuseIdle, type Attributes } from './attributes.ts';
import type { Data } from './data.ts';
import { withEnds } from './ends.ts';
import { DEFAULT_SEED, ENDS, GRAPH } from './input-attributes.ts';

const DRAW_NAMES = ['sommets', 'probabilite', 'graine', 'pondere'] as const;

function drawn(call: TagCall, given: Attributes<typeof GRAPH>): GraphInput {
  refuseIdle(call, ['format', 'positions'], 'sur un graphe aléatoire');
  const { sommets: order = 8, probabilite: probability = 0.35, graine: seed = DEFAULT_SEED } = given;
  const start = Math.trunc(Number(pickAttributes(call, ENDS).depart ?? 0));
  const options = { directed: given.oriente ?? false, weighted: given.pondere ?? false, start };
  return withEnds(call, randomGraph({ order, probability, seed }, options));
}

export function readGraphInput(call: TagCall, data?: Data): GraphInput {
  const given = pickAttributes(call, GRAPH);
  if (!data) {
    if (given.aleatoire ?? DRAW_NAMES.some((name) => name in given)) return drawn(call, given);
    throw new InputError({
      found: `<${call.tag}> n’a pas de graphe.`,
      expected: `graphe="A-B, B-C", un bloc ${call.tag === 'Python' ? '```graphe à côté du programme' : 'de code dans la balise'}, ou l’un des attributs ${['fichier', 'source', 'aleatoire'].map(quote).join(', ')}.`,
      line: call.origin.line,
    });
  }
  refuseIdle(call, given.aleatoire ? ['aleatoire'] : DRAW_NAMES, 'quand le graphe est donné');
  const graph = withEnds(
    call,
    data((text) => parseGraph(text, { directed: given.oriente, format: given.format })),
  );
  const { positions } = given;
  if (positions === undefined) return { ...graph, positions: layOut(graph) };
  return { ...graph, positions: inAttribute(call, 'positions', () => parsePositions(positions, graph)) };
}
