// The worker: everything that could hold up the page.
import { expose, transfer } from 'comlink';
import { algorithmsNeeded } from '../../algorithms/pose.ts';
import { isInputError, type Complaint } from '../../core/input-error.ts';
import type { Input } from '../../core/input.ts';
import type { Settings } from '../../core/settings.ts';
import type { Source } from '../laboratory/open.ts';
import { loadAlgorithms } from '../library.ts';
import { laneFor } from '../model/lane.ts';
import type { Setup } from '../spec.ts';
import { pack, type Parcel } from './parcel.ts';

/** An error loses all but its message on the way to the page. */
async function complaining<T>(job: () => Promise<T>): Promise<T | { complaint: Complaint }> {
  try {
    return await job();
  } catch (error) {
    if (isInputError(error)) return { complaint: error.complaint };
    throw error;
  }
}

const jobs = {
  async solve({ input, lanes, formula }: Setup): Promise<Parcel[]> {
    await loadAlgorithms(algorithmsNeeded(input, lanes));
    const audits = formula ? await import('../heuristic/audited.ts') : undefined;
    const solved = lanes.map((settings) => laneFor(input, settings));
    const parcels = solved.map((lane) => pack(audits?.audited(lane, input) ?? lane));
    const columns = parcels.flatMap(({ run }) =>
      run ? [run.events.kind, run.events.vertex, run.events.other, run.events.value] : [],
    );
    return transfer(
      parcels,
      columns.map(({ buffer }) => buffer),
    );
  },
  counterexample: (settings: Settings, seed: number) =>
    complaining(async () => {
      const { findCounterexample } = await import('../../practice/heuristic/counterexample.ts');
      return { grid: findCounterexample(settings, seed) };
    }),
  open: (source: Source): Promise<Input | { complaint: Complaint }> =>
    complaining(async () => (await import('../laboratory/open.ts')).open(source)),
};

export type Jobs = typeof jobs;

expose(jobs);
