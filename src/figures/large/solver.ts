import { isInputError } from '../../core/input-error.ts';
import type { GridInput, MazeInput } from '../../core/input.ts';
import type { Lane } from '../model/lane.ts';
import type { Setup } from '../spec.ts';
import { LatestJob } from '../worker/latest-job.ts';
import { unpack, type Parcel } from '../worker/parcel.ts';

/** Runs one figure's lanes on a large map, away from the page. */
export default class Solver extends LatestJob {
  /** What to show until the answer comes: the last lanes, if they can be drawn on the new map. */
  static meanwhile({ input, lanes }: Setup, before?: { input: Setup['input']; lanes: Lane[] }): Lane[] {
    const map = input as GridInput | MazeInput;
    const old = before?.input;
    const fits = old?.kind === map.kind && old.columns === map.columns && old.rows === map.rows;
    return fits && before?.lanes.length === lanes.length
      ? before.lanes
      : lanes.map((settings) => unpack({ settings }, map));
  }

  /** Gives nothing if a later call has superseded this one. */
  async solve(setup: Setup): Promise<Lane[] | undefined> {
    const parcels = await this.run<Parcel[]>((jobs) => jobs.solve(setup)).catch((error: unknown) => {
      if (!isInputError(error)) throw error;
      return setup.lanes.map((settings) => ({ settings, complaint: error.complaint }));
    });
    return parcels?.map((parcel) => unpack(parcel, setup.input as GridInput | MazeInput));
  }
}
