// A lane as plain data, to cross from the worker to the page.
import type { Result } from '../../algorithms/algorithm.ts';
import { pose } from '../../algorithms/pose.ts';
import { Run } from '../../algorithms/run.ts';
import { Grid } from '../../core/grid.ts';
import { InputError, type Complaint } from '../../core/input-error.ts';
import type { GridInput, MazeInput } from '../../core/input.ts';
import { Maze } from '../../core/maze.ts';
import type { Events } from '../../core/trace.ts';
import { library } from '../library.ts';
import type { Lane } from '../model/lane.ts';

interface Parcel extends Pick<Lane, 'settings' | 'missing'> {
  /** A maze's, which the page would take too long to carve again. */
  passages?: Uint8Array;
  /** `end` is its last state, which is what an edit most often shows. */
  run?: { events: Events; fine: boolean; result: Result; end: object };
  complaint?: Complaint;
}

export function pack({ settings, graph, run, missing, error }: Lane): Parcel {
  return {
    settings,
    missing,
    passages: graph instanceof Maze ? graph.passages : undefined,
    run: run && {
      events: run.events,
      fine: run.fine,
      result: run.result,
      end: { ...run.scene(Infinity).state, graph: undefined },
    },
    complaint: error?.complaint,
  };
}

function buffersIn(value: unknown): ArrayBufferLike[] {
  if (ArrayBuffer.isView(value)) return [value.buffer];
  if (typeof value !== 'object' || !value) return [];
  return (value instanceof Map ? [...value.values()] : Object.values(value)).flatMap(buffersIn);
}

/** The memory that can move to the page rather than be copied. */
export function transferablesOf(parcels: Parcel[]): ArrayBufferLike[] {
  return [...new Set(buffersIn(parcels.map(({ run }) => [run?.events, run?.end])))];
}

/** Given settings alone, it makes the lane that stands in until the worker answers. */
export function unpack(parcel: Parcel, input: GridInput | MazeInput): Lane {
  const { settings, missing, passages, run, complaint } = parcel;
  const algorithm = library(settings.algo);
  const graph = input.kind === 'grid' ? new Grid(input, settings.diagonals) : new Maze(input, passages);
  const lane = { settings, algorithm, graph, missing, error: complaint && new InputError(complaint) };
  if (!run) return lane;
  const received = new Run(
    algorithm,
    pose(input, settings, library, graph),
    run.events,
    run.fine,
    run.result,
  );
  received.replay.skipToEnd(run.end);
  return { ...lane, run: received };
}
