import type { Result } from '../../algorithms/algorithm.ts';
import { listed } from '../../algorithms/shared/search-result.ts';
import { edgesOf } from '../../core/drawn-graph.ts';
import { formatNumber, quote } from '../../core/french.ts';
import { InputError } from '../../core/input-error.ts';
import type { Input } from '../../core/input.ts';
import { ALGORITHM_NAMES } from '../../figures/library.ts';
import type { Lane } from '../../figures/model/lane.ts';
import { checkedLanes } from '../parts/checked-lanes.ts';
import type { TagCall } from '../tag-call.ts';
import { anyAlgorithm } from './algorithm-names.ts';
import { readAttributes } from './attributes.ts';
import { readFigure } from './figure.ts';
import { integer, oneOf, text } from './values.ts';

type Quote = (figure: { input: Input; lane?: Lane; result?: Result }) => string | number | undefined;

const QUOTES = {
  resultat: ({ result }) => result?.headline,
  cout: ({ result }) => result?.cost,
  optimum: ({ result: { cost, excess } = {} }) =>
    cost === undefined || excess === undefined ? undefined : cost - excess,
  exces: ({ result }) => result?.excess,
  explores: ({ result }) => result?.explored,
  chemin: ({ lane, result }) => lane && result?.path && listed(lane.graph, result.path),
  ordre: ({ lane }) => lane?.run && listed(lane.graph, lane.run.scene(Infinity).state.order.view()),
  sommets: ({ input }) => (input.kind === 'graph' ? input.labels.length : input.rows * input.columns),
  aretes: ({ input }) => (input.kind === 'graph' ? edgesOf(input).length : undefined),
} satisfies Record<string, Quote>;

const ATTRIBUTES = {
  de: text,
  valeur: oneOf(Object.keys(QUOTES) as (keyof typeof QUOTES)[], {
    explorees: 'explores',
    arcs: 'aretes',
    cases: 'sommets',
  }),
  algo: anyAlgorithm(ALGORITHM_NAMES),
  dessin: integer(1, 4),
};

/** What a figure computes on its opening input, as text for the prose. */
export async function quotedResult(call: TagCall): Promise<string> {
  const { de, valeur = 'resultat', algo, dessin } = readAttributes(call, ATTRIBUTES);
  if (de === undefined || !call.referent) {
    throw new InputError({
      found:
        de === undefined
          ? '<Resultat> ne dit pas de quelle figure il parle.'
          : `Aucune figure de la leçon ne s’appelle ${quote(de)}.`,
      fix: `Donnez id="${de ?? 'nom'}" à la figure, et de="${de ?? 'nom'}" à <Resultat>.`,
    });
  }
  if (call.referent.tag === 'Python') {
    throw new InputError({
      found: `<Resultat> ne peut pas citer ${quote(de)}, qui est une figure <Python>.`,
      fix: 'Citez une autre figure qui a les mêmes données.',
    });
  }
  const spec = await readFigure(call.referent, ALGORITHM_NAMES);
  const lanes = (await checkedLanes(spec)).filter(
    ({ settings }, index) => (algo ?? settings.algo) === settings.algo && (dessin ?? index + 1) === index + 1,
  );
  const ofInput = valeur === 'sommets' || valeur === 'aretes';
  if (!ofInput && spec.lanes.length === 0) {
    throw new InputError({
      found: `La figure ${quote(de)} ne déroule aucun algorithme.`,
      fix: 'Choisissez valeur="sommets" ou valeur="aretes", ou citez une autre figure.',
    });
  }
  if (!ofInput && lanes.length !== 1) {
    throw new InputError({
      found: `Dans la figure ${quote(de)}, ${lanes.length > 1 ? 'plusieurs dessins conviennent' : 'aucun dessin ne convient'}.`,
      fix: 'Désignez-en un par son algorithme (algo="…") ou par son rang (dessin="2").',
    });
  }
  const value = (QUOTES[valeur] as Quote)({
    input: spec.input,
    lane: lanes[0],
    result: lanes[0]?.run?.result,
  });
  if (value !== undefined) return typeof value === 'number' ? formatNumber(value) : value;
  throw new InputError({
    found: `La figure ${quote(de)} ne calcule pas de valeur ${quote(valeur)}.`,
    fix: ofInput
      ? 'Seul un graphe dessiné compte ses arêtes.'
      : 'Vérifiez que son algorithme cherche un chemin, qu’elle a une arrivée, et qu’un chemin y mène.',
  });
}
