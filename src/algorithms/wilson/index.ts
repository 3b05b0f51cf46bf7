import { counted } from '../../core/french.ts';
import { NONE } from '../../core/input.ts';
import { EdgeMark, Mark, type State } from '../../core/state.ts';
import { defineAlgorithm } from '../algorithm.ts';
import { say } from '../sentence.ts';
import { carved, mazeResult } from '../shared/carving.ts';
import { wilson } from './wilson.ts';

function advance(state: State, vertex: number, from: number): void {
  state.current = vertex;
  state.marks[vertex] ||= Mark.waiting;
  state.list('marche').push(vertex);
  if (from !== NONE) state.markEdge(from, vertex, EdgeMark.trial);
}

function attach(state: State, vertex: number, parent: number): void {
  state.marks[vertex] = Mark.done;
  state.link(vertex, parent);
}

export default defineAlgorithm({
  title: 'Wilson',
  family: 'generator',
  legend: { waiting: 'sur la marche', done: 'relié' },
  run: wilson,
  conclude: mazeResult,
  events: {
    start: {
      apply: attach,
      narrate: ({ vertex }, { words: { name } }) => say`Le labyrinthe se réduit à la case ${name(vertex)}.`,
    },
    launch: {
      apply: advance,
      narrate: ({ vertex }, { words: { name } }) =>
        say`${name(vertex)} n’est pas encore reliée : on y commence une marche au hasard.`,
    },
    walk: {
      apply: advance,
      narrate: ({ vertex }, { words: { name } }) =>
        say`La marche fait un pas au hasard, jusqu’en ${name(vertex)}.`,
    },
    erase: {
      apply(state, vertex) {
        const route = state.list('marche');
        while (route.last !== vertex) {
          const cell = route.pop();
          state.marks[cell] = Mark.unknown;
          state.markEdge(route.last, cell, EdgeMark.none);
        }
        state.current = vertex;
      },
      narrate: ({ vertex }, { words: { name } }) =>
        say`La marche repasse par ${name(vertex)} : on efface la boucle.`,
    },
    graft: {
      apply(state) {
        state.current = NONE;
        state.list('marche').clear();
      },
      narrate: ({ other, value }, { words: { name } }) =>
        say`La marche a touché le labyrinthe en ${name(other)} : on creuse son trajet, soit ${counted(value, 'passage')}.`,
    },
    carve: { opens: 'never', apply: attach },
    end: carved,
  },
});
