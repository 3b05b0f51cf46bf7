// Works out, from the reads of the graph alone, which vertex the code was exploring.
import { NONE } from '../core/input.ts';
import { FORMS, type FormName } from './forms.ts';
import type { Observation, Read } from './protocol.ts';
import type { Subject } from './subject.ts';

export interface Sighting {
  step: number;
  vertex: number;
  /** The neighbour that was read, or `NONE`. */
  neighbour: number;
  /** A pass over the vertex's neighbours begins. */
  opens: boolean;
}

export interface Sightings {
  /** False when the reads do not tell the current vertex: each is then only a vertex or a cell read. */
  explores: boolean;
  all: Sighting[];
}

/** How many reads, from the first, go through every row in storage order from a single line. */
function sweepLength(reads: Read[], order: number): number {
  let length = 0;
  for (let row = 0; length < reads.length; length++) {
    const [, line, vertex] = reads[length];
    if (line !== reads[0][1] || vertex < row || vertex > row + Number(length > 0)) break;
    row = vertex;
  }
  return order > 1 && reads[length - 1]?.[2] === order - 1 ? length : 0;
}

/** Drops the sweeps that prepare a search, such as counting degrees or copying the graph. */
function withoutSweeps(reads: Read[], order: number): Read[] {
  const length = sweepLength(reads, order);
  const rest = reads.slice(length);
  const searchFollows = rest.some(([, line, , , opens]) => opens && line !== reads[0][1]);
  return length > 0 && searchFollows ? withoutSweeps(rest, order) : reads;
}

/** The code asks each vertex in turn whether it touches the same one. */
function scansColumns(reads: Read[]): boolean {
  const staying = (field: 2 | 3): number =>
    reads.filter((read, i) => read[field] !== NONE && read[field] === reads[i - 1]?.[field]).length;
  return staying(3) > 2 * staying(2);
}

export function sightingsOf({ reads, steps }: Observation, subject: Subject, form: FormName): Sightings {
  const { row } = FORMS[form];
  const { order } = subject.problem.graph;
  const kept = row === 'cells' ? reads : withoutSweeps(reads, order);
  // The code copied the graph, then worked on a copy that cannot be seen.
  const copied =
    sweepLength(kept, order) === kept.length && 2 * (kept.at(-1)?.[0] ?? Infinity) < steps.length;
  const explores = row !== 'cells' && !copied && !scansColumns(kept);
  const around = new Map<number, number[]>();
  const isEdge = (u: number, v: number): boolean => {
    if (!around.has(u)) around.set(u, subject.neighbours(u));
    return around.get(u)!.includes(v);
  };
  const all = kept.map(([step, , vertex, neighbour, opens]) => ({
    step,
    vertex,
    neighbour: isEdge(vertex, neighbour) ? neighbour : NONE,
    opens: opens === 1,
  }));
  return { explores, all };
}

/** The vertices in the order in which their neighbours were first read. Empty when that cannot be told. */
export function exploredOrder({ explores, all }: Sightings): number[] {
  return explores ? [...new Set(all.map(({ vertex }) => vertex))] : [];
}
