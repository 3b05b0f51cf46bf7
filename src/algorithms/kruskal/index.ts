import { counted } from '../../core/french.ts';
import type { Problem } from '../../core/problem.ts';
import { seededRandom, shuffled } from '../../core/random.ts';
import { EdgeMark, Mark } from '../../core/state.ts';
import type { Trace } from '../../core/trace.ts';
import { defineAlgorithm } from '../algorithm.ts';
import { say } from '../sentence.ts';
import { carved, latticeOf, mazeResult } from '../shared/carving.ts';

function kruskal({ graph, seed = 0 }: Problem, trace: Trace): void {
  const [begin, join, spare] = ['start', 'join', 'spare'].map((name) => trace.recorder(name));
  const lattice = latticeOf(graph);
  const walls = new Int32Array(lattice.edgeSlots)
    .map((_, edge) => edge)
    .filter((edge) => lattice.isInner(edge));
  const leader = new Int32Array(graph.order).map((_, cell) => cell);

  function regionOf(cell: number): number {
    while (leader[cell] !== cell) cell = leader[cell] = leader[leader[cell]];
    return cell;
  }

  let regions = graph.order;
  begin(undefined, undefined, regions);
  for (const index of shuffled(walls.length, seededRandom(seed))) {
    if (regions === 1) break;
    const [u, v] = lattice.ends(walls[index]);
    if (regionOf(u) === regionOf(v)) {
      spare(v, u);
    } else {
      leader[regionOf(u)] = regionOf(v);
      join(v, u, --regions);
    }
  }
  trace.recorder('end')();
}

export default defineAlgorithm({
  title: 'Kruskal',
  family: 'generator',
  legend: { done: 'relié' },
  run: kruskal,
  conclude: mazeResult,
  events: {
    start: {
      narrate: () =>
        say`Chaque case forme une région à elle seule. On examine les murs dans un ordre tiré au hasard.`,
    },
    join: {
      looks: true,
      apply(state, v, u) {
        state.marks[u] = state.marks[v] = Mark.done;
        state.markEdge(u, v, EdgeMark.tree);
      },
      narrate: ({ vertex, other, value }, { words: { name } }) =>
        say`${name(other)} et ${name(vertex)} sont dans deux régions différentes : on abat le mur. Il reste ${counted(value, 'région')}.`,
    },
    spare: {
      looks: true,
      narrate: ({ vertex, other }, { words: { name } }) =>
        say`${name(other)} et ${name(vertex)} sont déjà reliées : abattre ce mur créerait un cycle, on le garde.`,
    },
    end: carved,
  },
});
