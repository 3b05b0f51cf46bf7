import { isSearch } from '../../algorithms/algorithm.ts';
import { heuristicChoice, heuristicTitle } from '../../core/heuristic.ts';
import { NONE, type Input } from '../../core/input.ts';
import type { Lane } from './lane.ts';

export function figureTitle(input: Input, lanes: Lane[]): string {
  if (lanes.length === 0) return input.kind === 'graph' && input.directed ? 'Graphe orienté' : 'Graphe';
  if (lanes.length > 1) return 'Comparaison';
  const [{ algorithm }] = lanes;
  const { title } = algorithm;
  if (input.kind !== 'graph' || !isSearch(algorithm) || input.start === NONE) return title;
  const from = `${title} depuis ${input.labels[input.start]}`;
  return input.goal === NONE ? from : `${from} vers ${input.labels[input.goal]}`;
}

/** What tells a lane from the others of its comparison, beyond its algorithm and its formula. */
export function laneVariant(input: Input, lane: Lane, lanes: Lane[]): string {
  const heuristicOf = ({ settings }: Lane): string =>
    input.kind === 'graph' && !settings.heuristic ? '' : heuristicTitle(heuristicChoice(settings));
  const movesOf = ({ settings }: Lane): string => `${settings.diagonals ? 8 : 4} directions`;
  const informed = lanes.filter(({ algorithm }) => algorithm.informed);
  return [
    informed.includes(lane) && new Set(informed.map(heuristicOf)).size > 1 && heuristicOf(lane),
    new Set(lanes.map(movesOf)).size > 1 && movesOf(lane),
  ]
    .filter(Boolean)
    .join(', ');
}
