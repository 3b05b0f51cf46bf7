// What the applications of the sweep show and say alike.
import { NONE } from '../../core/input.ts';
import { EdgeMark, type State } from '../../core/state.ts';
import type { Algorithm, EventType, Result, Scene, TraceEvent } from '../algorithm.ts';
import { say, type Sentence } from '../sentence.ts';
import { backUp, descend, stackPanel } from './call-stack.ts';
import { listed } from './search-result.ts';

export const sweepStory = {
  family: 'sweep',
  legend: { waiting: 'en cours', done: 'terminé' },
  lists: stackPanel,
} satisfies Partial<Algorithm>;

export const sweepEvents = {
  root: {
    looks: true,
    apply: descend,
    narrate: ({ vertex }, { words: { name } }) =>
      say`${name(vertex)} est encore inconnu : on lance un parcours depuis ce sommet.`,
  },
  enter: {
    looks: true,
    apply: descend,
    narrate: ({ vertex, other }, { problem, words: { name } }) =>
      say`${name(vertex)} est un ${problem.graph.directed ? 'successeur' : 'voisin'} de ${name(other)} encore inconnu : on y descend.`,
  },
  finish: {
    apply: backUp,
    narrate: ({ vertex, other }, { words: { name } }) =>
      other === NONE
        ? say`${name(vertex)} est terminé et la pile est vide : ce parcours est fini.`
        : say`${name(vertex)} est terminé : on remonte à ${name(other)}.`,
  },
} satisfies Record<string, EventType>;

/** Enters a vertex and puts it in the group that the event carries. */
export function entersGroup(narrate: EventType['narrate']): EventType {
  return {
    looks: true,
    apply(state, vertex, parent, group) {
      descend(state, vertex, parent);
      state.values('group')[vertex] = group;
    },
    narrate,
  };
}

/** An edge back to an ancestor closes a cycle: the part of the stack that begins at that ancestor. */
export function markCycle(state: State, ancestor: number): void {
  const stack = state.list('pile').view();
  const cycle = [...stack.subarray(stack.indexOf(ancestor)), ancestor];
  cycle.forEach((vertex, i) => {
    state.list('cycle').push(vertex);
    if (i > 0) state.markEdge(cycle[i - 1], vertex, EdgeMark.fault);
  });
}

/** The cycle that stopped the sweep, with its first vertex again at the end; empty if none did. */
export function cycleOf({ problem, state }: Scene): string {
  return listed(problem.graph, state.list('cycle').view());
}

export function closesCycle({ vertex, other }: TraceEvent, { problem, words: { name } }: Scene): Sentence {
  if (vertex === other) return say`${name(vertex)} porte une boucle, qui est un cycle de longueur 1`;
  const edge = problem.graph.directed
    ? say`l’arc de ${name(other)} à ${name(vertex)}`
    : say`l’arête entre ${name(other)} et ${name(vertex)}`;
  return say`${name(vertex)} est encore en cours : ${edge} ferme un cycle`;
}

export function verdict({ state }: Scene, headline: string, remarks: Result['remarks'] = []): Result {
  return { headline, remarks, explored: state.order.length };
}

/** The members of each group, written as sets. */
export function groupsOf({ problem, state }: Scene): string[] {
  const groups: number[][] = [];
  state.values('group').forEach((group, vertex) => (groups[group] ??= []).push(vertex));
  return groups.map((members) => `{${listed(problem.graph, members)}}`);
}
