// Finds algorithms by name, the course's own and the built-in ones alike, and loads each on demand.
import added from 'virtual:ariane/added/algorithms';
import type { Algorithm } from '../algorithms/algorithm.ts';
import { fold } from '../core/french.ts';

type Loader = () => Promise<Algorithm>;

/** The name of the algorithm whose folder holds a file. */
export function algorithmOfPath(path: string): string {
  return fold(path.split('/').at(-2) ?? '');
}

const loaders = new Map(
  Object.entries<Loader>({
    ...import.meta.glob<Algorithm>('../algorithms/*/index.ts', { import: 'default' }),
    ...added,
  }).map(([path, load]) => [algorithmOfPath(path), load]),
);

const loaded = new Map<string, Algorithm>();

export const ALGORITHM_NAMES = [...loaders.keys()];

export async function loadAlgorithms(names: string[]): Promise<void> {
  await Promise.all(
    names.map(async (name) => {
      const load = loaders.get(name);
      if (load && !loaded.has(name)) loaded.set(name, await load());
    }),
  );
}

export function library(name: string): Algorithm {
  const algorithm = loaded.get(name);
  if (!algorithm) throw new Error(`The algorithm "${name}" is not loaded.`);
  return algorithm;
}
