import { NONE } from '../../core/input.ts';
import type { Problem } from '../../core/problem.ts';
import type { Trace } from '../../core/trace.ts';
import { defineAlgorithm } from '../algorithm.ts';
import { say } from '../sentence.ts';
import {
  cycleOf,
  entersGroup,
  groupsOf,
  markCycle,
  sweepEvents,
  sweepStory,
  verdict,
} from '../shared/sweep-story.ts';
import { requireDirection, sweep } from '../shared/sweep.ts';

/** The addition: give each vertex the colour that its parent has not, and stop at an edge within one colour. */
function twoColour(problem: Problem, trace: Trace): void {
  requireDirection(problem.graph, false, 'La bicoloration');
  const colour: number[] = [];
  sweep(problem, trace, {
    label: (vertex, parent) => (colour[vertex] = parent === NONE ? 0 : 1 - colour[parent]),
    stopsAt: (ancestor, vertex) => colour[ancestor] === colour[vertex],
  });
}

export default defineAlgorithm({
  ...sweepStory,
  title: 'Bicoloration',
  run: twoColour,
  measures: { couleur: ({ state }, vertex) => state.values('group')[vertex] },
  conclude(scene) {
    const cycle = cycleOf(scene);
    if (!cycle) return verdict(scene, 'Le graphe est biparti', [{ text: groupsOf(scene).join(' et ') }]);
    const text = `cycle de longueur impaire\u00a0: ${cycle}`;
    return verdict(scene, 'Le graphe n’est pas biparti', [{ text, alarming: true }]);
  },
  events: {
    finish: sweepEvents.finish,
    root: entersGroup(
      ({ vertex }, { words: { name } }) =>
        say`${name(vertex)} n’a pas de couleur, et rien ne lui en impose une : il prend la couleur 0.`,
    ),
    enter: entersGroup(
      ({ vertex, other, value }, { words: { name } }) =>
        say`${name(vertex)} est un voisin de ${name(other)}, qui a la couleur ${1 - value} : il prend la couleur ${value}.`,
    ),
    known: {
      looks: true,
      narrate: ({ vertex, other }, { words: { name } }) =>
        say`${name(vertex)} a déjà une couleur, et ce n’est pas celle de ${name(other)} : tout va bien.`,
    },
    clash: {
      apply: markCycle,
      narrate: ({ vertex, other }, { state, words: { name } }) =>
        vertex === other
          ? say`${name(vertex)} porte une boucle : il est son propre voisin, aucune couleur ne lui convient.`
          : say`${name(other)} et ${name(vertex)} sont voisins et de même couleur : leur arête ferme un cycle de longueur ${state.list('cycle').length - 1}, impaire.`,
    },
    end: { narrate: () => say`Tout est colorié, et chaque arête relie deux couleurs différentes.` },
  },
});
