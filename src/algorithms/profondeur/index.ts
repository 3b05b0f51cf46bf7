import { NONE } from '../../core/input.ts';
import { EdgeMark, Mark } from '../../core/state.ts';
import { defineAlgorithm } from '../algorithm.ts';
import { say } from '../sentence.ts';
import { backUp, descend, stackPanel } from '../shared/call-stack.ts';
import { pathEvents } from '../shared/ending.ts';
import { depthFirst } from './depth-first.ts';

export default defineAlgorithm({
  title: 'Parcours en profondeur',
  legend: { waiting: 'suspendu', done: 'terminé' },
  run: depthFirst,
  lists: stackPanel,
  events: {
    enter: {
      looks: true,
      apply: descend,
      narrate({ vertex, other }, { problem, words: { name, e } }) {
        if (other === NONE) return say`On part de ${name(vertex)} : c’est le premier appel.`;
        if (vertex === problem.goal)
          return say`On passe de ${name(other)} à ${name(vertex)} : c’est l’arrivée, on s’arrête.`;
        return say`${name(vertex)} est un${e} voisin${e} de ${name(other)} encore inconnu${e} : on y entre, et ${name(other)} attend dans la pile.`;
      },
    },
    // Lights the test and the call that led here, which the first call does not go through.
    descend: { opens: 'never' },
    known: {
      looks: true,
      narrate({ vertex }, { state, words: { name, e, le } }) {
        const where = state.marks[vertex] === Mark.done ? `terminé${e}` : 'dans la pile';
        return say`${name(vertex)} est déjà ${where} : on ne ${le} visite pas une seconde fois.`;
      },
    },
    finish: {
      apply: backUp,
      narrate: ({ vertex, other }, { words: { name, e, il } }) =>
        other === NONE
          ? say`Le premier appel se termine : la pile est vide.`
          : say`${name(vertex)} n’a plus de voisin${e} inconnu${e} : ${il} est terminé${e}, et on revient à ${name(other)}.`,
    },
    retreat: {
      apply(state, vertex, parent) {
        backUp(state);
        if (parent !== NONE) state.markEdge(parent, vertex, EdgeMark.none);
      },
      narrate: ({ vertex, other }, { words: { name, e } }) =>
        other === NONE
          ? say`Tout a été essayé : l’arrivée est inaccessible.`
          : say`${name(vertex)} n’a plus de voisin${e} inconnu${e} : c’est une impasse, on revient à ${name(other)}.`,
    },
    found: { ...pathEvents.found, narrate: () => say`La pile contient le chemin, du départ à l’arrivée.` },
  },
});
