import { Neighbours } from '../../core/graph.ts';
import { NONE } from '../../core/input.ts';
import { IntList } from '../../core/int-list.ts';
import type { Problem } from '../../core/problem.ts';
import { seededRandom } from '../../core/random.ts';
import { Mark, type State } from '../../core/state.ts';
import type { Trace } from '../../core/trace.ts';
import { defineAlgorithm, type EventType } from '../algorithm.ts';
import { say } from '../sentence.ts';
import { carved, latticeOf, mazeResult } from '../shared/carving.ts';

function prim({ graph, start, seed = 0 }: Problem, trace: Trace): void {
  const [begin, surround, carve, border] = ['start', 'surround', 'carve', 'border'].map((name) =>
    trace.recorder(name),
  );
  const lattice = latticeOf(graph);
  const random = seededRandom(seed);
  const inside = new Uint8Array(graph.order);
  const walls = new IntList();
  const around = new Neighbours(graph);

  function annex(u: number, record: typeof border): void {
    inside[u] = 1;
    graph.neighbours(u, around);
    for (let i = 0; i < around.count; i++) {
      const v = around.vertex[i];
      if (inside[v]) continue;
      walls.push(graph.edgeBetween(u, v));
      record(v, u);
    }
  }

  begin(start, NONE);
  annex(start, surround);
  while (walls.length > 0) {
    const [first, second] = lattice.ends(walls.takeAt(random(walls.length)));
    if (inside[first] && inside[second]) continue;
    const [u, v] = inside[first] ? [first, second] : [second, first];
    carve(v, u);
    annex(v, border);
  }
  trace.recorder('end')();
}

function attach(state: State, vertex: number, parent: number): void {
  state.visit(vertex);
  state.link(vertex, parent);
}

/** Under two names, since the start's walls and the later ones have their own lines of code. */
const bordering: EventType = {
  opens: 'never',
  apply(state, vertex) {
    state.marks[vertex] = Mark.waiting;
  },
};

export default defineAlgorithm({
  title: 'Prim',
  family: 'generator',
  legend: { waiting: 'en bordure', done: 'relié' },
  run: prim,
  conclude: mazeResult,
  events: {
    start: {
      apply: attach,
      narrate: ({ vertex }, { words: { name } }) =>
        say`Le labyrinthe se réduit à la case ${name(vertex)} ; il va grandir par sa bordure.`,
    },
    carve: {
      apply: attach,
      narrate: ({ vertex, other }, { words: { name } }) =>
        say`Parmi les murs de la bordure, le hasard désigne celui entre ${name(other)} et ${name(vertex)} : on l’abat.`,
    },
    surround: bordering,
    border: bordering,
    end: carved,
  },
});
