import { Neighbours } from '../../core/graph.ts';
import { IntList } from '../../core/int-list.ts';
import type { Problem } from '../../core/problem.ts';
import { seededRandom } from '../../core/random.ts';
import type { Trace } from '../../core/trace.ts';

/** Walks take far more steps than there are cells; past this size only what they leave behind is recorded. */
const LARGEST_WITH_WALKS = 2500;

export function wilson({ graph, start, seed = 0 }: Problem, trace: Trace): void {
  const [begin, launch, walk, erase, graft, carve] = [
    'start',
    'launch',
    'walk',
    'erase',
    'graft',
    'carve',
  ].map((name) => trace.recorder(name));
  const showWalks = graph.order <= LARGEST_WITH_WALKS;
  const random = seededRandom(seed);
  const inside = new Uint8Array(graph.order);
  const walked = new Uint8Array(graph.order);
  const route = new IntList();
  const around = new Neighbours(graph);

  inside[start] = 1;
  begin(start);
  for (let origin = 0; origin < graph.order; origin++) {
    if (inside[origin]) continue;
    route.push(origin);
    walked[origin] = 1;
    if (showWalks) launch(origin);
    while (!inside[route.last]) {
      const u = route.last;
      graph.neighbours(u, around);
      const v = around.vertex[random(around.count)];
      if (walked[v] && !inside[v]) {
        while (route.last !== v) walked[route.pop()] = 0;
        if (showWalks) erase(v, u);
      } else {
        route.push(v);
        walked[v] = 1;
        if (showWalks) walk(v, u);
      }
    }
    graft(origin, route.last, route.length - 1);
    for (let parent = route.pop(); route.length > 0; parent = route.pop()) {
      inside[route.last] = 1;
      carve(route.last, parent);
    }
  }
  trace.recorder('end')();
}
