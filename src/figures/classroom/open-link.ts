import { tick } from 'svelte';
import { InputError, isInputError } from '../../core/input-error.ts';
import { ACTIVITIES } from '../activities.ts';
import type { FigureIsland } from '../island.ts';
import { ALGORITHM_NAMES, library, loadAlgorithms } from '../library.ts';
import type { FigureModel } from '../model/figure.svelte.ts';
import { mended, namesFigure, snapshotIn, type Snapshot } from './link.ts';

/** The last link that each figure was given. */
const opened = new WeakMap<FigureIsland, string>();

/** Shows the figure that a link names as its sender left it, or else says why not. */
export async function openLink(hash: string, visit?: object | null): Promise<void> {
  const fragment = mended(hash);
  const islands = [...document.querySelectorAll<FigureIsland>('ariane-figure')];
  const named = islands.find(({ dataset: { key = '' } }) => namesFigure(fragment, key));
  const island = named ?? islands[0];
  // Going back to it must not undo what the reader has done since.
  if (visit && opened.get(island) === fragment) return;
  opened.set(island, fragment);
  // `popstate` carries this state on going back, and none on opening the link again.
  history.replaceState({ ...history.state }, '');
  for (let fold = island.closest('details'); fold; fold = fold.parentElement?.closest('details') ?? null)
    fold.open = true;
  island.scrollIntoView();
  const figure = await island.wake();
  try {
    if (!named)
      throw new InputError({
        found: 'Ce lien est abîmé, ou désigne une figure qui n’est plus dans cette page.',
      });
    await restore(figure, await snapshotIn(fragment));
  } catch (error) {
    if (!isInputError(error)) throw error;
    figure.notice = error.message;
  }
  island.querySelector('figure')?.focus({ preventScroll: true });
}

async function restore(figure: FigureModel, { step, code, ...setup }: Snapshot): Promise<void> {
  await loadAlgorithms(ALGORITHM_NAMES);
  if (!suits(figure, setup))
    throw new InputError({
      found: 'Ce lien ne convient pas à cette figure.',
      fix: 'Voici celle de la leçon.',
    });
  figure.code = code;
  figure.setAside = undefined;
  await figure.edit(setup.input, { ...setup, formula: setup.formula, activity: setup.activity });
  await tick();
  // An editor that was open on another listing has dropped it.
  if (code) figure.code = code;
  figure.player.seek(step);
}

function suits({ spec }: FigureModel, { input, lanes, activity }: Omit<Snapshot, 'step'>): boolean {
  const carves = (algo: string): boolean =>
    ALGORITHM_NAMES.includes(algo) && library(algo).family === 'generator';
  return (
    (spec.benches !== undefined || (input.kind === spec.input.kind && lanes.length === spec.lanes.length)) &&
    (input.kind === 'graph' || lanes.length > 0 || spec.activity !== undefined) &&
    (input.kind !== 'maze' || carves(input.generator)) &&
    lanes.every(({ algo }) => ALGORITHM_NAMES.includes(algo) && (input.kind === 'maze' || !carves(algo))) &&
    (activity === undefined || Object.hasOwn(ACTIVITIES, activity))
  );
}
