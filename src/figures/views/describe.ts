// A drawing in words.
import { isSearch, type Algorithm } from '../../algorithms/algorithm.ts';
import { counted, formatNumber } from '../../core/french.ts';
import { arcsFrom, type Graph } from '../../core/graph.ts';
import { NONE, type Input } from '../../core/input.ts';
import { EdgeMark, Mark } from '../../core/state.ts';
import type { Picture } from '../model/lane.ts';
import { groundName } from './terrain.ts';
import type { ViewProps } from './view.ts';

const MARK_NAMES = ['unknown', 'waiting', 'done'] as const;
type StateName = (typeof MARK_NAMES)[number] | 'current';

export function stateOf({ scene: { state } }: Picture, vertex: number): StateName {
  return vertex === state.current ? 'current' : MARK_NAMES[state.marks[vertex]];
}

/** The word for each state that an algorithm uses, agreeing with « sommet » or « case ». */
export function stateWords({ legend }: Algorithm, { noun }: Graph): Partial<Record<StateName, string>> {
  const { waiting, done } = legend ?? { waiting: 'en attente', done: 'traité' };
  const words = Object.entries({ unknown: 'inconnu', waiting, current: waiting && 'courant', done });
  const agreed = (word: string): string =>
    noun === 'case' && /^\S+(é|u|i|ert|ant|eint)$/.test(word) ? `${word}e` : word;
  return Object.fromEntries(words.flatMap(([state, word]) => (word ? [[state, agreed(word)]] : [])));
}

export function measuresAt({ algorithm, scene }: Picture, vertex: number): [name: string, value: number][] {
  return Object.entries(algorithm.measures ?? {}).map(([name, measure]) => [name, measure(scene, vertex)]);
}

/** A search that does not use the estimates leaves them out. */
export function shownEstimates(input: Input, algorithm?: Algorithm): number[] | undefined {
  return input.kind === 'graph' && (!algorithm || algorithm.informed) ? input.estimates : undefined;
}

/** Whether a graph's vertices carry the algorithm's last measure. */
export const isValued = (algorithm: Algorithm, measured?: boolean): boolean =>
  measured || !isSearch(algorithm);

export function describeInput(input: Input, graph: Graph): string {
  if (input.kind === 'graph') {
    const links = counted(graph.edgeSlots, input.directed ? 'arc' : 'arête');
    return `Graphe${input.directed ? ' orienté' : ''} à ${counted(graph.order, 'sommet')} et ${links}`;
  }
  return `${input.kind === 'grid' ? 'Grille' : 'Labyrinthe'} de ${counted(input.rows, 'ligne')} et ${counted(input.columns, 'colonne')}`;
}

/** What the drawing shows of a vertex, short enough for a tooltip. */
export function describeVertex({ input, graph, picture, audit }: ViewProps, vertex: number): string {
  const known = picture && picture.scene.state.marks[vertex] !== Mark.unknown;
  const measures = known ? measuresAt(picture, vertex).filter(([, value]) => !Number.isNaN(value)) : [];
  const numbers = new Map(measures);
  const estimates = shownEstimates(input, picture?.algorithm);
  if (estimates && !numbers.has('h')) numbers.set('h', estimates[vertex]);
  const hasEnds = picture ? isSearch(picture.algorithm) : input.kind !== 'graph' || input.goal !== NONE;
  const facts = [
    graph.label(vertex),
    input.kind === 'grid' && groundName(input.cells[vertex]),
    vertex === input.start && hasEnds && 'départ',
    vertex === input.goal && hasEnds && 'arrivée',
    known && stateWords(picture.algorithm, graph)[stateOf(picture, vertex)],
    hasEnds && picture?.scene.state.path.view().includes(vertex) && 'sur le chemin',
    ...[...numbers].map(([name, value]) => `${name}\u00a0=\u00a0${formatNumber(value)}`),
    audit?.overestimated.includes(vertex) && 'h surestime',
  ];
  return facts.filter(Boolean).join(' · ');
}

/** What only the lines of the drawing tell: the parent and the neighbours. */
export function describeLinks({ input, graph, picture }: ViewProps, vertex: number): string {
  const parent = picture?.scene.state.parent[vertex] ?? NONE;
  const from = parent === NONE ? '' : `Parent\u00a0: ${graph.label(parent)}. `;
  if (input.kind === 'grid') return from;
  const carving = picture?.algorithm.family === 'generator' ? picture.scene.state.edges : undefined;
  const neighbours = arcsFrom(graph, vertex)
    .filter(({ to }) => !carving || carving[graph.edgeBetween(vertex, to)] === EdgeMark.tree)
    .map(({ to, weight }) => graph.label(to) + (graph.weighted ? ` (poids ${formatNumber(weight)})` : ''));
  const heading = input.kind === 'maze' ? 'Passages vers' : graph.directed ? 'Successeurs' : 'Voisins';
  return `${from}${heading}\u00a0: ${neighbours.join(', ') || 'aucun'}.`;
}
