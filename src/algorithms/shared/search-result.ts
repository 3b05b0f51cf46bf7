import { cheaper } from '../../core/cost.ts';
import { counted, formatNumber, shownValue } from '../../core/french.ts';
import { pathCost, type Graph } from '../../core/graph.ts';
import { NONE } from '../../core/input.ts';
import { Mark, type State } from '../../core/state.ts';
import type { Result, Scene } from '../algorithm.ts';
import { shortestCost } from './shortest-cost.ts';

const MOST_LISTED = 40;

export function listed(graph: Graph, vertices: ArrayLike<number>): string {
  const labels = Array.from({ length: Math.min(vertices.length, MOST_LISTED) }, (_, i) =>
    graph.label(vertices[i]),
  );
  return labels.join(', ') + (vertices.length > MOST_LISTED ? '…' : '');
}

/** A reopened vertex is visited again, but it is still one vertex. */
function exploredCount({ order, marks }: State): number {
  const seen = new Uint8Array(marks.length);
  let count = 0;
  for (const vertex of order.view()) {
    if (!seen[vertex]) count++;
    seen[vertex] = 1;
  }
  return count;
}

export function effort({ state, words: { noun, e } }: Scene): string {
  const explored = exploredCount(state);
  const visits = explored < state.order.length ? ` en ${counted(state.order.length, 'visite')}` : '';
  return counted(explored, `${noun} exploré${e}`, `${noun}s exploré${e}s`) + visits;
}

export const SEPARATOR = '\u00a0· ';
/** « non » must not end a line without « optimal », nor a number without its noun. */
export const tied = (text: string): string => text.replace(' ', '\u00a0');

/** It breaks where the figure's own does, since an unseen copy keeps room for that one. */
export function resultText({ headline, remarks }: Result): string {
  return [headline, ...remarks.map(({ text }) => tied(text))].join(SEPARATOR);
}

/** `proven` spares the search for a shorter path. */
export function searchResult(scene: Scene, proven: boolean): Result {
  const { problem, state } = scene;
  const explored = exploredCount(state);
  if (problem.goal === NONE) return visitResult(scene, explored);
  const work = { text: effort(scene) };
  const path = Array.from(state.path.view()).reverse();
  // An author's algorithm may climb from a goal that it never reached.
  if (!path.includes(problem.start)) return { headline: 'Aucun chemin', remarks: [work], explored };

  const cost = pathCost(problem.graph, path);
  const found = { headline: `Chemin de coût ${formatNumber(cost)}`, path, cost, explored };
  const best = proven ? cost : shortestCost(problem);
  if (best === -Infinity) {
    return {
      ...found,
      remarks: [{ text: 'aucun n’est optimal\u00a0: le coût peut baisser sans fin', alarming: true }, work],
    };
  }
  if (!cheaper(best, cost)) return { ...found, excess: 0, remarks: [{ text: 'optimal' }, work] };
  const excess = cost - best;
  // Once rounded, the best cost may not look any lower.
  const least = shownValue(best) < shownValue(cost) ? ` (le meilleur coûte ${formatNumber(best)})` : '';
  const verdict = `non optimal\u00a0: ${formatNumber(excess)} de trop${least}`;
  return { ...found, excess, remarks: [{ text: verdict, alarming: true }, work] };
}

function visitResult({ problem: { graph }, state }: Scene, explored: number): Result {
  if (explored === 0) return { headline: 'Terminé', remarks: [], explored };
  const result: Result = {
    headline: `Ordre de visite\u00a0: ${listed(graph, state.order.view())}`,
    remarks: [],
    explored,
  };
  if (graph.noun === 'case')
    return { ...result, remarks: [{ text: counted(explored, 'case atteinte', 'cases atteintes') }] };
  const missed = [...state.marks.keys()].filter((vertex) => state.marks[vertex] === Mark.unknown);
  if (missed.length > 0) {
    const text = `non atteint${missed.length > 1 ? 's' : ''}\u00a0: ${listed(graph, missed)}`;
    result.remarks.push({ text, alarming: true });
  }
  return result;
}
