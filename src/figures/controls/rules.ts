import type { Input } from '../../core/input.ts';
import type { Lane } from '../model/lane.ts';

/** How the figure settles what its algorithms leave free. */
export function rulesOf(input: Input, lanes: Lane[]): string[] {
  const runners = lanes.filter(({ algorithm }) => algorithm.family !== 'generator');
  if (runners.length === 0) return [];
  const order = input.kind === 'graph' ? 'dans l’ordre des sommets' : 'dans l’ordre de lecture';
  const ties = runners.flatMap(({ algorithm: { tieRule } }) => (tieRule ? `${tieRule} ${order}.` : []));
  return [...new Set([...runners.map((lane) => neighbourRule(input, lane)), ...ties])];
}

function neighbourRule(input: Input, { settings }: Lane): string {
  if (input.kind === 'graph') {
    const ascending = input.adjacency.every((arcs) =>
      arcs.every(({ to }, i) => i === 0 || arcs[i - 1].to < to),
    );
    return `Les voisins sont examinés dans l’ordre ${ascending ? 'des sommets' : 'des listes d’adjacence'}.`;
  }
  if (input.kind === 'maze' && settings.algo === 'profondeur')
    return 'En profondeur, les voisines sont examinées dans un ordre tiré au hasard.';
  return `Les voisines sont examinées dans l’ordre gauche, haut, droite, bas${settings.diagonals ? ', puis les diagonales' : ''}.`;
}
