import { arcsFrom } from '../../core/graph.ts';
import type { Problem } from '../../core/problem.ts';
import type { State } from '../../core/state.ts';
import type { Trace } from '../../core/trace.ts';
import { defineAlgorithm } from '../algorithm.ts';
import { say } from '../sentence.ts';
import { backUp, stackPanel } from '../shared/call-stack.ts';
import { listed } from '../shared/search-result.ts';
import { closesCycle, cycleOf, markCycle, sweepEvents, sweepStory, verdict } from '../shared/sweep-story.ts';
import { requireDirection, sweep } from '../shared/sweep.ts';

/** The addition is in the `finish` event: a vertex goes ahead of all those that finished before it. */
function topologicalSort(problem: Problem, trace: Trace): void {
  requireDirection(problem.graph, true, 'Le tri topologique');
  sweep(problem, trace, { stopsAt: () => true });
}

function sorted(state: State): Int32Array {
  return state.list('finished').view().toReversed();
}

export default defineAlgorithm({
  ...sweepStory,
  title: 'Tri topologique',
  run: topologicalSort,
  lists: (scene) => [...stackPanel(scene), { label: 'ordre', shape: 'plain', vertices: sorted(scene.state) }],
  measures: { rang: ({ state }, vertex) => state.values('rank')[vertex] },
  conclude(scene) {
    const cycle = cycleOf(scene);
    if (cycle) {
      return verdict(scene, 'Aucun ordre topologique', [{ text: `cycle\u00a0: ${cycle}`, alarming: true }]);
    }
    return verdict(scene, `Ordre topologique\u00a0: ${listed(scene.problem.graph, sorted(scene.state))}`);
  },
  events: {
    ...sweepEvents,
    finish: {
      apply(state, vertex) {
        backUp(state);
        state.values('rank')[vertex] = state.marks.length - state.list('finished').length;
        state.list('finished').push(vertex);
      },
      narrate: ({ vertex }, { problem, words: { name } }) =>
        arcsFrom(problem.graph, vertex).length === 0
          ? say`${name(vertex)} n’a pas de successeur : il est terminé, et passe en tête de l’ordre.`
          : say`Tous les successeurs de ${name(vertex)} sont placés : il est terminé, et passe en tête de l’ordre.`,
    },
    known: {
      looks: true,
      narrate: ({ vertex, other }, { words: { name } }) =>
        say`${name(vertex)} est déjà placé : ${name(other)} ne pourra être placé que devant lui.`,
    },
    clash: {
      apply(state, ancestor) {
        markCycle(state, ancestor);
        // They were ranks in an order that turns out not to exist.
        state.values('rank').fill(NaN);
      },
      narrate: (event, scene) => say`${closesCycle(event, scene)}. Aucun ordre ne convient.`,
    },
    end: {
      narrate: () => say`Tous les sommets sont placés : chaque arc va vers un sommet de rang plus grand.`,
    },
  },
});
