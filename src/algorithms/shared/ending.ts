import { NONE } from '../../core/input.ts';
import { climb } from '../../core/state.ts';
import type { Trace } from '../../core/trace.ts';
import type { EventType, Scene } from '../algorithm.ts';
import { say } from '../sentence.ts';

/** Records how a search that reached its goal ends, and gives the path from the start. */
export function recordPath(trace: Trace, parent: Int32Array, goal: number): number[] {
  const route = climb(parent, goal);
  if (trace.fine) {
    const step = trace.recorder('climb');
    for (let i = 1; i < route.length; i++) step(route[i], route[i - 1]);
  }
  trace.recorder('found')(goal);
  return route.reverse();
}

export const pathEvents: Record<'climb' | 'found', EventType> = {
  climb: {
    apply(state, parent, child) {
      state.current = NONE;
      if (state.path.length === 0) state.path.push(child);
      state.path.push(parent);
    },
    narrate: ({ vertex, other }, { words: { name } }) =>
      say`On remonte le chemin : le parent de ${name(other)} est ${name(vertex)}.`,
  },
  found: {
    apply(state, goal) {
      state.current = NONE;
      state.showPathTo(goal);
    },
    narrate: (_, { problem }) =>
      problem.start === problem.goal
        ? say`Le départ est aussi l’arrivée.`
        : say`En remontant les parents depuis l’arrivée, on obtient le chemin.`,
  },
};

/** The other way to stop. `reason` says what ran out. */
export function exhausted(reason: string): EventType {
  return {
    apply(state) {
      state.current = NONE;
    },
    narrate: (_, { problem }) =>
      problem.goal === NONE
        ? say`${reason} : le parcours est terminé.`
        : say`${reason} : l’arrivée est inaccessible.`,
  };
}

/** For a step that handles a vertex and all its neighbours at once: « on ouvre 2 voisins », or nothing. */
export function tally({ events, words: { e } }: Scene, event: string, action: string): string[] {
  const count = events.filter(({ name }) => name === event).length;
  if (count === 0) return [];
  return [`${action} ${count === 1 ? `un${e} voisin${e}` : `${count} voisin${e}s`}`];
}
