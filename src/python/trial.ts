import { graphData, type FormName } from './forms.ts';
import type { Execute, Job, Observation, Program, Value } from './protocol.ts';
import { exploredOrder, sightingsOf, type Sightings } from './sightings.ts';
import type { Subject } from './subject.ts';
import { vertexFinder, type VertexOf } from './values.ts';

/** One call of the code on one input. */
export interface Trial {
  subject: Subject;
  form: FormName;
  seen: Observation;
  sightings: Sightings;
  explored: number[];
  vertexOf: VertexOf;
  /** How the same code’s answer is read when the goal can be reached. */
  usualReadings?: string[];
  /** A number returned beside a path is meant as its cost, and is not. */
  wrongCost?: { stated: Value; actual: number };
}

export type Manner = Pick<Job, 'lineLimit'> & Partial<Pick<Job, 'traced' | 'checked' | 'plain' | 'calls'>>;

/** One trial for each call made. */
export function tryOut(
  execute: Execute,
  { code, call }: Program,
  subject: Subject,
  form: FormName,
  manner: Manner,
): Trial[] {
  const graph = graphData(subject, form);
  const named = subject.namedBy(graph.keys);
  const vertexOf = vertexFinder(graph.keys);
  return execute({ code, call, graph, traced: false, checked: false, plain: false, calls: 1, ...manner }).map(
    (seen) => {
      const sightings = sightingsOf(seen, subject, form);
      const explored = exploredOrder(sightings);
      return { subject: named, form, seen, sightings, explored, vertexOf };
    },
  );
}
