import type { Input } from '../../core/input.ts';
import type { Lane } from '../model/lane.ts';

const SHUFFLED = 'En profondeur, les voisines sont examinées dans un ordre tiré au hasard.';

/** How the figure settles what its algorithms leave free. */
export function rulesOf(input: Input, lanes: Lane[]): string[] {
  const runners = lanes.filter(({ algorithm }) => algorithm.family !== 'generator');
  if (runners.length === 0) return [];
  const order = input.kind === 'graph' ? 'dans l’ordre des sommets' : 'dans l’ordre de lecture';
  const ties = runners.flatMap(({ algorithm: { tieRule } }) => (tieRule ? `${tieRule} ${order}.` : []));
  const isShuffled = ({ settings }: Lane): boolean => input.kind === 'maze' && settings.algo === 'profondeur';
  const inOrder = runners.filter((lane) => !isShuffled(lane)).map((lane) => neighbourRule(input, lane));
  const rules = runners.some(isShuffled)
    ? [SHUFFLED, ...inOrder.map((rule) => rule.replace('Les voisines', 'Sinon, elles'))]
    : inOrder;
  return [...new Set([...rules, ...ties])];
}

function neighbourRule(input: Input, { settings }: Lane): string {
  if (input.kind === 'graph') {
    const ascending = input.adjacency.every((arcs) =>
      arcs.every(({ to }, i) => i === 0 || arcs[i - 1].to < to),
    );
    return `Les voisins sont examinés dans l’ordre ${ascending ? 'des sommets' : 'des listes d’adjacence'}.`;
  }
  return `Les voisines sont examinées dans l’ordre gauche, haut, droite, bas${settings.diagonals ? ', puis les diagonales' : ''}.`;
}
