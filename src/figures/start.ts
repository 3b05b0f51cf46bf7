import { flushSync, hydrate, unmount } from 'svelte';
import Figure from './Figure.svelte';
import { loadParts } from './parts.ts';
import type { FigureSpec } from './spec.ts';

/** Brings to life a figure that the build has drawn, until the returned function is called. */
export async function start(target: HTMLElement, spec: FigureSpec): Promise<() => void> {
  await loadParts(spec, spec);
  const figure = hydrate(Figure, { target, props: { spec } });
  flushSync();
  return () => void unmount(figure);
}
