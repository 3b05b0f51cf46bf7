import { flushSync, hydrate, unmount } from 'svelte';
import { NONE } from '../core/input.ts';
import Figure from './Figure.svelte';
import { keepListings } from './listings.ts';
import type { FigureModel } from './model/figure.svelte.ts';
import { loadParts } from './parts.ts';
import type { FigureSpec } from './spec.ts';

export interface Started {
  figure: FigureModel;
  stop(): void;
}

/** Brings to life a figure that the build has drawn. */
export async function start(target: HTMLElement, spec: FigureSpec): Promise<Started> {
  if (spec.listings) keepListings(spec.lanes[0].algo, spec.input.goal !== NONE, spec.listings);
  await loadParts(spec, spec);
  const component = hydrate(Figure, { target, props: { spec } });
  flushSync();
  return { figure: component.figure, stop: () => void unmount(component) };
}
