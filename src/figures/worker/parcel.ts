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

export interface Parcel extends Pick<Lane, 'settings' | 'missing'> {
  /** A maze's, which the page would take too long to carve again. */
  passages?: Uint8Array;
  run?: { events: Events; fine: boolean; result: Result };
  complaint?: Complaint;
}

export function pack({ settings, graph, run, missing, error }: Lane): Parcel {
  return {
    settings,
    missing,
    passages: graph instanceof Maze ? graph.passages : undefined,
    run: run && { events: run.events, fine: run.fine, result: run.result },
    complaint: error?.complaint,
  };
}

/** Given settings alone, it makes the lane that stands in until the worker answers. */
export function unpack(parcel: Parcel, input: GridInput | MazeInput): Lane {
  const { settings, missing, passages, run, complaint } = parcel;
  const algorithm = library(settings.algo);
  const graph = input.kind === 'grid' ? new Grid(input, settings.diagonals) : new Maze(input, passages);
  return {
    settings,
    algorithm,
    graph,
    missing,
    error: complaint && new InputError(complaint),
    run: run && new Run(algorithm, pose(input, settings, library, graph), run.events, run.fine, run.result),
  };
}
