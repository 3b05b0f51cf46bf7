// The worker: everything that could hold up the page.
import { expose, transfer } from 'comlink';
import { algorithmsNeeded, pose } from '../../algorithms/pose.ts';
import { isInputError, type Complaint } from '../../core/input-error.ts';
import type { Input } from '../../core/input.ts';
import type { Settings } from '../../core/settings.ts';
import type { GraphRecipe } from '../../notation/graph-recipe.ts';
import { findCounterexample } from '../../practice/heuristic/counterexample.ts';
import { auditFor } from '../heuristic/audited.ts';
import type { Source } from '../laboratory/open.ts';
import { library, loadAlgorithms } from '../library.ts';
import { laneFor } from '../model/lane.ts';
import { pack, transferablesOf } from './parcel.ts';

/** An error loses all but its message on the way to the page, so a complaint goes as an answer. */
function job<Given extends unknown[], Answer>(
  work: (...given: Given) => Promise<Answer>,
): (...given: Given) => Promise<Answer | { complaint: Complaint }> {
  return (...given) =>
    work(...given).catch((error: unknown) => {
      if (isInputError(error)) return { complaint: error.complaint };
      throw error;
    });
}

const jobs = {
  solve: job(async (input: Input, lanes: Settings[]) => {
    await loadAlgorithms(algorithmsNeeded(input, lanes));
    const parcels = lanes.map((settings) => pack(laneFor(input, settings)));
    return transfer(parcels, transferablesOf(parcels));
  }),
  audit: job(async (input: Input, settings: Settings) => {
    await loadAlgorithms(algorithmsNeeded(input, [settings]));
    return auditFor(library(settings.algo), pose(input, settings, library));
  }),
  counterexample: job(async (settings: Settings, seed: number) => ({
    grid: findCounterexample(settings, seed),
  })),
  anotherGraph: job(async (recipe: GraphRecipe, seed: number) =>
    (await import('../../notation/random-graph.ts')).graphFromRecipe(recipe, seed),
  ),
  anotherExercise: job(async (model: Input, settings: Settings, seed: number) => {
    await loadAlgorithms(algorithmsNeeded(model, [settings]));
    return (await import('../practice/legible-instance.ts')).legibleInstance(model, settings, seed);
  }),
  open: job(async (source: Source) => (await import('../laboratory/open.ts')).open(source)),
};

export type Jobs = typeof jobs;

expose(jobs);
