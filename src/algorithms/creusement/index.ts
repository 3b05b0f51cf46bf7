import { Neighbours } from '../../core/graph.ts';
import { NONE } from '../../core/input.ts';
import { IntList } from '../../core/int-list.ts';
import type { Problem } from '../../core/problem.ts';
import { seededRandom } from '../../core/random.ts';
import type { Trace } from '../../core/trace.ts';
import { defineAlgorithm } from '../algorithm.ts';
import { say } from '../sentence.ts';
import { backUp, descend, stackPanel } from '../shared/call-stack.ts';
import { carved, mazeResult } from '../shared/carving.ts';

function dig({ graph, start, seed = 0 }: Problem, trace: Trace): void {
  const [begin, carve, back] = ['start', 'carve', 'back'].map((name) => trace.recorder(name));
  const random = seededRandom(seed);
  const seen = new Uint8Array(graph.order);
  const around = new Neighbours(graph);
  const [stack, fresh] = [new IntList(), new IntList()];

  seen[start] = 1;
  stack.push(start);
  begin(start);
  while (stack.length > 0) {
    const u = stack.last;
    graph.neighbours(u, around);
    fresh.clear();
    for (let i = 0; i < around.count; i++) if (!seen[around.vertex[i]]) fresh.push(around.vertex[i]);
    if (fresh.length === 0) {
      stack.pop();
      back(u, stack.length > 0 ? stack.last : NONE);
      continue;
    }
    const choices = fresh.length;
    const v = fresh.takeAt(random(choices));
    seen[v] = 1;
    stack.push(v);
    carve(v, u, choices);
  }
  trace.recorder('end')();
}

export default defineAlgorithm({
  title: 'Génération en profondeur',
  family: 'generator',
  legend: { waiting: 'dans la pile', done: 'terminé' },
  run: dig,
  lists: stackPanel,
  conclude: mazeResult,
  events: {
    start: {
      apply: descend,
      narrate: ({ vertex }, { words: { name } }) =>
        say`Tous les murs sont debout. On part du coin ${name(vertex)}.`,
    },
    carve: {
      apply: descend,
      narrate: ({ vertex, other, value }, { words: { name } }) =>
        value === 1
          ? say`${name(vertex)} est la seule voisine inconnue de ${name(other)} : on abat le mur qui les sépare.`
          : say`Parmi les ${value} voisines inconnues de ${name(other)}, le hasard désigne ${name(vertex)} : on abat le mur qui les sépare.`,
    },
    back: {
      apply: backUp,
      narrate: ({ vertex, other }, { words: { name } }) =>
        say`${name(vertex)} n’a plus de voisine inconnue : ${other === NONE ? 'la pile se vide' : say`on recule en ${name(other)}`}.`,
    },
    end: carved,
  },
});
