import type { Problem } from '../../core/problem.ts';
import { Mark } from '../../core/state.ts';
import type { Trace } from '../../core/trace.ts';
import { defineAlgorithm } from '../algorithm.ts';
import { say } from '../sentence.ts';
import { closesCycle, cycleOf, markCycle, sweepEvents, sweepStory, verdict } from '../shared/sweep-story.ts';
import { sweep } from '../shared/sweep.ts';

/** The addition: stop at an edge back to an ancestor, unless it is the very edge that led here. */
function findCycle(problem: Problem, trace: Trace): void {
  sweep(problem, trace, { stopsAt: (ancestor, _, parent) => problem.graph.directed || ancestor !== parent });
}

export default defineAlgorithm({
  ...sweepStory,
  title: 'Recherche d’un cycle',
  run: findCycle,
  conclude(scene) {
    const cycle = cycleOf(scene);
    return verdict(scene, cycle ? `Cycle\u00a0: ${cycle}` : 'Aucun cycle');
  },
  events: {
    ...sweepEvents,
    known: {
      looks: true,
      narrate: ({ vertex, other }, { state, words: { name } }) =>
        state.marks[vertex] === Mark.done
          ? say`${name(vertex)} est déjà terminé : il ne peut pas ramener à ${name(other)}, donc cet arc ne ferme pas de cycle.`
          : say`${name(vertex)} est le parent de ${name(other)} : reprendre la même arête ne fait pas un cycle.`,
    },
    clash: { apply: markCycle, narrate: (event, scene) => say`${closesCycle(event, scene)}.` },
    end: {
      narrate: (_, { problem }) =>
        problem.graph.directed
          ? say`Aucun arc n’a ramené à un sommet en cours : le graphe n’a pas de cycle.`
          : say`Toutes les arêtes ont servi à découvrir un sommet : le graphe n’a pas de cycle.`,
    },
  },
});
