import { formatNumber, quote } from '../../core/french.ts';
import { InputError } from '../../core/input-error.ts';
import { NONE, type GraphInput } from '../../core/input.ts';
import { compareNames } from '../names.ts';
import type { Draft, Link } from './draft.ts';

/** A graph that is not yet laid out. */
export type BareGraph = Omit<GraphInput, 'positions'>;

export function isSymmetric({ links }: Draft): boolean {
  const arcs = new Set(links.map(({ from, to, weight }) => `${from}\n${to}\n${weight}`));
  return links.every(({ from, to, weight }) => arcs.has(`${to}\n${from}\n${weight}`));
}

/** Whether the graph is weighted. It cannot be so in part. */
export function checkWeights(links: Link[]): boolean {
  const bare = links.find(({ weight }) => weight === undefined);
  const weighted = links.some(({ weight }) => weight !== undefined);
  if (!weighted || !bare) return weighted;
  throw new InputError({
    found: `Il manque le poids de ${quote(bare.from)} à ${quote(bare.to)}, alors que d’autres arêtes en ont un.`,
    fix: 'Donnez un poids à toutes les arêtes, ou à aucune.',
    line: bare.line,
  });
}

function conflict({ from, to, weight = 1, line }: Link, other: number, directed: boolean): InputError {
  return new InputError({
    found: `Il y a deux poids de ${quote(from)} à ${quote(to)}\u00a0: ${formatNumber(other)} et ${formatNumber(weight)}.`,
    fix: directed
      ? 'N’en gardez qu’un.'
      : `N’en gardez qu’un, ou ajoutez l’attribut ${quote('oriente')} si chaque sens a son poids.`,
    line,
  });
}

/** The start is the first vertex written. An edge given twice counts once. */
export function assemble(draft: Draft, forceDirected?: boolean): BareGraph {
  const { links, direction } = draft;
  const written = [...draft.names];
  if (written.length === 0) {
    throw new InputError({ found: 'Le graphe n’a aucun sommet.', expected: 'par exemple A-B, B-C.' });
  }
  const sorted = written.toSorted(compareNames);
  const labels = direction === 'by-symmetry' ? written : sorted;
  const vertexOf = new Map(labels.map((label, vertex) => [label, vertex]));
  const ranks = labels.map((label) => sorted.indexOf(label));
  const directed =
    forceDirected ?? (direction === 'by-symmetry' ? !isSymmetric(draft) : direction === 'directed');
  const weighted = checkWeights(links);

  const rows = labels.map(() => new Map<number, number>());
  const add = (link: Link, from: string, to: string): void => {
    const [row, end] = [rows[vertexOf.get(from) ?? NONE], vertexOf.get(to) ?? NONE];
    const weight = link.weight ?? 1;
    const known = row.get(end) ?? weight;
    if (known !== weight) throw conflict(link, known, directed);
    row.set(end, weight);
  };
  // Ways back come second, so that they never disturb a written order.
  for (const link of links) add(link, link.from, link.to);
  for (const link of links) if (!directed || link.mutual) add(link, link.to, link.from);

  const adjacency = rows.map((row, vertex) => {
    const arcs = Array.from(row, ([to, weight]) => ({ to, weight }));
    return draft.ordered.has(labels[vertex]) ? arcs : arcs.sort((a, b) => ranks[a.to] - ranks[b.to]);
  });
  return {
    kind: 'graph',
    labels,
    adjacency,
    directed,
    weighted,
    start: labels.indexOf(written[0]),
    goal: NONE,
  };
}
