import { Neighbours } from '../../core/graph.ts';
import { NONE } from '../../core/input.ts';
import { IntList } from '../../core/int-list.ts';
import type { Problem } from '../../core/problem.ts';
import { seededRandom } from '../../core/random.ts';
import { climb } from '../../core/state.ts';
import type { Trace } from '../../core/trace.ts';

/** Below a vertex's neighbours on the stack: its call returns when this comes up. */
const RETURN = -1;

/** The recursive search, on a stack of its own so that a long corridor cannot overflow the engine's. */
export function depthFirst(
  { graph, start, goal, seed, choices }: Problem,
  trace: Trace,
): number[] | undefined {
  const [enter, descend, known] = ['enter', 'descend', 'known'].map((name) => trace.recorder(name));
  const leave = trace.recorder(goal === NONE ? 'finish' : 'retreat');
  const random = seed === undefined ? undefined : seededRandom(seed);
  const seen = new Uint8Array(graph.order);
  const parent = new Int32Array(graph.order);
  const pending = new IntList();
  const around = new Neighbours(graph);

  pending.push(start);
  for (let u = NONE; pending.length > 0;) {
    const v = pending.pop();
    if (v === RETURN) {
      leave(u, parent[u]);
      u = parent[u];
    } else if (!seen[v]) {
      seen[v] = 1;
      parent[v] = u;
      enter(v, u);
      if (trace.fine && u !== NONE) descend(v, u);
      if (v === goal) {
        trace.recorder('found')(goal);
        return climb(parent, goal).reverse();
      }
      u = v;
      graph.neighbours(u, around);
      if (random) around.shuffle(random);
      if (choices.rank) around.sortBy(choices.rank);
      pending.push(RETURN);
      for (let i = around.count - 1; i >= 0; i--) pending.push(around.vertex[i]);
    } else if (trace.fine) known(v, u);
  }
  return undefined;
}
