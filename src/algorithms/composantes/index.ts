import { counted } from '../../core/french.ts';
import { NONE } from '../../core/input.ts';
import type { Problem } from '../../core/problem.ts';
import type { Trace } from '../../core/trace.ts';
import { defineAlgorithm } from '../algorithm.ts';
import { say } from '../sentence.ts';
import { entersGroup, groupsOf, sweepEvents, sweepStory, verdict } from '../shared/sweep-story.ts';
import { requireDirection, sweep } from '../shared/sweep.ts';

const MOST_LISTED = 12;

/** The addition: count the traversals. */
function components(problem: Problem, trace: Trace): void {
  requireDirection(problem.graph, false, 'Le calcul des composantes connexes');
  let last = -1;
  sweep(problem, trace, { label: (_, parent) => (parent === NONE ? ++last : last) });
}

export default defineAlgorithm({
  ...sweepStory,
  title: 'Composantes connexes',
  run: components,
  measures: { num: ({ state }, vertex) => state.values('group')[vertex] + 1 },
  conclude(scene) {
    const groups = groupsOf(scene);
    const text = groups.slice(0, MOST_LISTED).join(', ') + (groups.length > MOST_LISTED ? '…' : '');
    return verdict(scene, counted(groups.length, 'composante connexe', 'composantes connexes'), [{ text }]);
  },
  events: {
    finish: sweepEvents.finish,
    root: entersGroup(
      ({ vertex, value }, { words: { name } }) =>
        say`${name(vertex)} n’a pas de numéro : on lance un parcours depuis ce sommet, pour la composante ${value + 1}.`,
    ),
    enter: entersGroup(
      ({ vertex, other, value }, { words: { name } }) =>
        say`${name(vertex)}, voisin de ${name(other)}, n’a pas de numéro : il rejoint la composante ${value + 1}.`,
    ),
    known: {
      looks: true,
      narrate: ({ vertex }, { words: { name } }) =>
        say`${name(vertex)} a déjà son numéro : on n’y retourne pas.`,
    },
    end: { narrate: () => say`Chaque sommet a son numéro : il a fallu un parcours par composante.` },
  },
});
