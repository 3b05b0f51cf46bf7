// Makes an ordinary run of a recording, so that it drives the same player and drawings as any algorithm.
import type { Algorithm, EventType } from '../algorithms/algorithm.ts';
import { Run } from '../algorithms/run.ts';
import { NONE } from '../core/input.ts';
import type { Problem } from '../core/problem.ts';
import { Mark } from '../core/state.ts';
import { Trace } from '../core/trace.ts';
import type { Recording } from './recording.ts';

type Film = Pick<Recording, 'explores' | 'frames' | 'result' | 'mishap'>;

function algorithmOf({ explores, frames, result, mishap }: Film): Algorithm {
  const line: EventType = { narrate: ({ value }) => frames[value].sentence };
  return {
    title: 'Python',
    // A program may call h, so its drawing shows the estimates.
    informed: true,
    legend: explores ? { waiting: 'atteint', done: 'exploré' } : { done: 'lu' },
    events: {
      line,
      look: { ...line, looks: true },
      read: {
        opens: 'never',
        apply(state, vertex, neighbour) {
          if (state.marks[vertex] !== Mark.done) state.visit(vertex);
          state.current = explores ? vertex : NONE;
          if (explores && neighbour !== NONE) state.marks[neighbour] ||= Mark.waiting;
        },
      },
      end: {
        opens: 'never',
        apply(state) {
          if (!mishap) state.current = NONE;
          for (const vertex of result.path?.toReversed() ?? []) state.path.push(vertex);
        },
      },
    },
    run(_, trace) {
      const [plain, look, read, end] = ['line', 'look', 'read', 'end'].map((name) => trace.recorder(name));
      for (const [index, { reads = [] }] of frames.entries()) {
        const [vertex, neighbour] = (index < frames.length - 1 && reads.at(-1)) || [NONE, NONE];
        if (explores && neighbour !== NONE) look(neighbour, vertex, index);
        else if (!explores && vertex !== NONE) look(vertex, NONE, index);
        else plain(NONE, NONE, index);
        for (const each of reads) read(...each);
      }
      end();
    },
    conclude: () => result,
  };
}

/** Its steps are the recording's frames. */
export function animate(film: Film, problem: Problem): Run {
  const algorithm = algorithmOf(film);
  const trace = new Trace(true);
  algorithm.run(problem, trace);
  return new Run(algorithm, problem, trace, true);
}
