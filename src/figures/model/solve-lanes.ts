import { isLarge } from '../large/is-large.ts';
import { formulaParts, largeSolver } from '../parts.ts';
import type { Setup } from '../spec.ts';
import { laneFor, type Lane } from './lane.ts';

/** A setup's lanes, at once. Those of a large map only stand in for what the worker will give. */
export function lanesOf(setup: Setup, before?: { input: Setup['input']; lanes: Lane[] }): Lane[] {
  const { input, formula } = setup;
  if (isLarge(input)) return largeSolver.value.meanwhile(setup, before);
  const lanes = setup.lanes.map((settings) => laneFor(input, settings));
  return formula ? lanes.map((lane) => formulaParts.value.audited(lane, input)) : lanes;
}
