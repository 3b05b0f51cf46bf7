import { isInputError } from '../../core/input-error.ts';
import type { GridInput, MazeInput } from '../../core/input.ts';
import { isAuditable } from '../heuristic/audited.ts';
import type { Lane } from '../model/lane.ts';
import type { FigureSpec, Setup } from '../spec.ts';
import { LatestJob } from '../worker/latest-job.ts';
import { unpack } from '../worker/parcel.ts';

type Large = GridInput | MazeInput;

/** Runs one figure's lanes on a large map, away from the page. */
export default class Solver {
  private readonly runs = new LatestJob();
  /** Judging a heuristic takes longer than the search, and must not hold up the next edit. */
  private readonly audits = new LatestJob();

  /** What to show until the answer comes: the last lanes, if they can be drawn on the new map. */
  static meanwhile(
    setup: Setup & Pick<FigureSpec, 'results'>,
    before?: { input: Setup['input']; lanes: Lane[] },
  ): Lane[] {
    const [map, old] = [setup.input as Large, before?.input];
    const fits = old?.kind === map.kind && old.columns === map.columns && old.rows === map.rows;
    if (fits && before?.lanes.length === setup.lanes.length) return before.lanes;
    return setup.lanes.map((settings, i) => ({ ...unpack({ settings }, map), expected: setup.results?.[i] }));
  }

  /** Gives the lanes, then gives them again with their audit, and stops once a later call supersedes it. */
  async *solve({ input, lanes: settings, formula }: Setup): AsyncGenerator<Lane[]> {
    const map = input as Large;
    try {
      const parcels = await this.runs.run((jobs) => jobs.solve(map, settings));
      if (!parcels) return;
      const lanes = parcels.map((parcel) => unpack(parcel, map));
      yield lanes;
      const [lane] = lanes;
      if (!formula || !isAuditable(lane, map)) return;
      const audit = await this.audits.run((jobs) => jobs.audit(map, lane.settings));
      if (audit) yield [{ ...lane, audit }];
    } catch (error) {
      if (!isInputError(error)) throw error;
      yield settings.map((each) => unpack({ settings: each, complaint: error.complaint }, map));
    }
  }

  stop(): void {
    this.runs.stop();
    this.audits.stop();
  }
}
