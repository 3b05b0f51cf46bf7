import { flushSync, hydrate, unmount } from 'svelte';
import Figure from './Figure.svelte';
import type { FigureModel } from './model/figure.svelte.ts';
import { loadParts } from './parts.ts';
import type { FigureSpec } from './spec.ts';

export interface Started {
  figure: FigureModel;
  stop(): void;
}

/** Brings to life a figure that the build has drawn. */
export async function start(target: HTMLElement, spec: FigureSpec): Promise<Started> {
  await loadParts(spec, spec);
  const component = hydrate(Figure, { target, props: { spec } });
  flushSync();
  return { figure: component.figure, stop: () => void unmount(component) };
}
