// What an exercise asks, with every convention on which its marking depends.
import { plainText, say } from '../algorithms/sentence.ts';
import { formatNumber, unbreakable } from '../core/french.ts';
import { heuristicChoice, heuristicTitle } from '../core/heuristic.ts';
import { NONE, type GraphInput, type Input } from '../core/input.ts';
import type { Settings } from '../core/settings.ts';
import { areAscending } from '../notation/names.ts';
import type { Game } from './position.ts';
import { isKnownSearch, type ExerciseSpec } from './spec.ts';

function ascending({ labels }: GraphInput): string {
  return labels.some((label) => /\d/.test(label)) ? 'dans l’ordre croissant' : 'dans l’ordre alphabétique';
}

function neighbourOrder(input: Input, { diagonals }: Settings): string {
  if (input.kind !== 'graph') {
    return `dans l’ordre gauche, haut, droite, bas${diagonals ? ', puis haut gauche, haut droite, bas droite, bas gauche' : ''}`;
  }
  const lists = input.adjacency.map((arcs) => arcs.map(({ to }) => input.labels[to]));
  if (lists.every(areAscending)) return ascending(input);
  const written = lists.flatMap((list, from) =>
    list.length > 1 ? `${input.labels[from]} → ${list.join(', ')}` : [],
  );
  return `dans cet ordre : ${written.join(' ; ')}`;
}

function vertexOrder(input: Input): string {
  if (input.kind !== 'graph') return 'dans l’ordre de lecture';
  return areAscending(input.labels) ? ascending(input) : `dans l’ordre ${input.labels.join(', ')}`;
}

function freedom({ algo, algorithm: { tieRule }, imposed }: Game, input: Input, settings: Settings): string {
  if (!imposed) return tieRule ? 'En cas d’égalité, le choix est libre.' : 'L’ordre des voisins est libre.';
  const ties = tieRule && `${tieRule} ${vertexOrder(input)}.`;
  const neighbours = `Les voisins sont ${algo === 'pile' ? 'empilés' : 'examinés'} ${neighbourOrder(input, settings)}.`;
  return isKnownSearch(algo) ? (ties ?? neighbours) : `${neighbours} ${ties ?? ''}`;
}

function task({ algo, algorithm, problem }: Game, kind: ExerciseSpec['kind']): string {
  const { graph, start, goal } = problem;
  const ends = graph.noun === 'case' ? '' : ` depuis ${graph.label(start)}`;
  const until =
    goal === NONE
      ? ''
      : plainText(say`, jusqu’à ${{ name: graph.noun === 'case' ? 'l’arrivée' : graph.label(goal) }}`);
  const formula =
    algorithm.formula && algo !== 'dijkstra'
      ? ` (${algorithm.formula(problem.weight).replaceAll(' ', '\u00a0')})`
      : '';
  if (kind === 'table') {
    let value = algo === 'a-etoile' ? 'le meilleur coût g connu' : 'la meilleure distance connue';
    if (algo === 'largeur' && graph.weighted) value = 'le nombre de pas connu, sans tenir compte des poids,';
    return `Déroulez l’algorithme${formula}${ends}${until}. Sur chaque ligne, notez le sommet choisi, examinez ses voisins, puis notez ${value} pour chaque sommet.`;
  }
  const verb = { largeur: 'retire de la file', pile: 'retire de la pile', profondeur: 'visite' }[algo];
  return `Donnez les ${graph.noun}s dans l’ordre où l’algorithme${formula} les ${verb ?? (isKnownSearch(algo) ? 'ferme' : 'visite')}${ends && `,${ends}`}${until}.`;
}

function costs({ algo, algorithm, problem }: Game, input: Input, settings: Settings): string {
  if (input.kind === 'graph') return '';
  const estimate = algorithm.informed ? `Heuristique : ${heuristicTitle(heuristicChoice(settings))}.` : '';
  const usesCost = algo === 'dijkstra' || algo === 'a-etoile';
  const terrain = usesCost && input.kind === 'grid' && /\d/.test(input.cells);
  const diagonal = usesCost ? `, pour √2 ≈ ${formatNumber(Math.SQRT2)} fois le coût` : '';
  const moves =
    problem.graph.maxDegree === 8 ? `Les diagonales sont permises sans couper de coin${diagonal}.` : '';
  return [estimate, terrain ? 'On paie le coût de la case où l’on entre.' : '', moves].join(' ');
}

export function instructionsFor(
  game: Game,
  kind: ExerciseSpec['kind'],
  input: Input,
  settings: Settings,
): string {
  const parts = [task(game, kind), costs(game, input, settings), freedom(game, input, settings)];
  return unbreakable(parts.join(' ').replace(/ +/g, ' ').trim());
}
