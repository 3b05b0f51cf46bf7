import { Neighbours } from '../../core/graph.ts';
import { NONE } from '../../core/input.ts';
import { IntList } from '../../core/int-list.ts';
import type { Problem } from '../../core/problem.ts';
import { Mark, type State } from '../../core/state.ts';
import type { Trace } from '../../core/trace.ts';
import type { Algorithm } from '../algorithm.ts';
import { say } from '../sentence.ts';
import { exhausted, pathEvents, recordPath, tally } from './ending.ts';

type Container = 'file' | 'pile';

function takeFrom(list: IntList, container: Container): number {
  return container === 'file' ? list.shift() : list.pop();
}

/** Marks each vertex as it enters the container. With a queue this is breadth-first search. */
function markOnEntry(
  { graph, start, goal, choices }: Problem,
  trace: Trace,
  container: Container,
): number[] | undefined {
  const [begin, take, discover, known] = ['start', 'take', 'discover', 'known'].map((name) =>
    trace.recorder(name),
  );
  const seen = new Uint8Array(graph.order);
  const parent = new Int32Array(graph.order).fill(NONE);
  const waiting = new IntList();
  const around = new Neighbours(graph);

  seen[start] = 1;
  waiting.push(start);
  begin(start);
  while (waiting.length > 0) {
    const u = takeFrom(waiting, container);
    take(u);
    if (u === goal) return recordPath(trace, parent, goal);

    graph.neighbours(u, around);
    if (choices.rank) around.sortBy(choices.rank);
    for (let i = 0; i < around.count; i++) {
      const v = around.vertex[i];
      if (!seen[v]) {
        seen[v] = 1;
        parent[v] = u;
        waiting.push(v);
        discover(v, u);
      } else if (trace.fine) known(v, u);
    }
  }
  trace.recorder('end')();
  return undefined;
}

export function markOnEntryStory(
  container: Container,
): Pick<Algorithm, 'run' | 'events' | 'lists' | 'legend'> {
  const isQueue = container === 'file';

  function enter(state: State, vertex: number, parent: number): void {
    const distance = state.values('dist');
    distance[vertex] = parent === NONE ? 0 : distance[parent] + 1;
    state.marks[vertex] = Mark.waiting;
    state.link(vertex, parent);
    state.list(container).push(vertex);
  }

  return {
    run: (problem, trace) => markOnEntry(problem, trace, container),
    legend: { waiting: 'en attente', done: 'traité' },
    lists: ({ state }) => [
      { label: container, shape: isQueue ? 'queue' : 'stack', vertices: state.list(container).view() },
    ],
    events: {
      start: {
        apply: enter,
        narrate: ({ vertex }, { words: { name } }) =>
          say`Au départ, la ${container} ne contient que ${name(vertex)}${isQueue ? ', à distance 0' : ''}.`,
      },
      take: {
        apply: (state) => state.visit(takeFrom(state.list(container), container)),
        narrate({ vertex }, scene) {
          const { name, il, e, le, noun } = scene.words;
          const leaves = say`${name(vertex)} est ${isQueue ? 'en tête de file' : 'en haut de la pile'} : ${il} en sort`;
          if (vertex === scene.problem.goal) return say`${leaves}. C’est l’arrivée, on s’arrête.`;
          const [action = `devient ${le} ${noun} courant${e}`] = tally(scene, 'discover', 'y fait entrer');
          return say`${leaves} et ${action}.`;
        },
      },
      discover: {
        opens: 'fine',
        looks: true,
        apply: enter,
        narrate({ vertex, other }, { problem, state, words: { name, e, il } }) {
          const steps = state.values('dist')[vertex];
          // With weights, a distance is a sum of weights, which this search does not compute.
          const howFar = problem.graph.weighted
            ? say`, à ${steps} pas du départ`
            : say`, à distance ${steps}`;
          return say`${name(vertex)} est un${e} voisin${e} de ${name(other)} encore inconnu${e} : ${il} entre dans la ${container}${isQueue ? howFar : []}.`;
        },
      },
      known: {
        opens: 'fine',
        looks: true,
        narrate({ vertex }, { state, words: { name, e } }) {
          const where =
            state.marks[vertex] === Mark.waiting
              ? `attend déjà dans la ${container}`
              : `est déjà passé${e} par la ${container}`;
          return say`${name(vertex)} ${where} : on ne l’y remet pas.`;
        },
      },
      end: exhausted(`La ${container} est vide`),
      ...pathEvents,
    },
  };
}
