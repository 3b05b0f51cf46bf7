import type { Language, Listing } from '../algorithms/listing.ts';
import { algorithmOfPath } from './library.ts';

const EXTENSIONS: Record<Language, string> = { python: 'py', pseudo: 'txt' };

const loaders = new Map(
  Object.entries({
    ...import.meta.glob<Listing>('../algorithms/*/listing*.{py,txt}', {
      query: '?listing',
      import: 'default',
    }),
    ...import.meta.glob<Listing>('@course/algorithmes/*/listing*.{py,txt}', {
      query: '?listing',
      import: 'default',
    }),
  }).map(([path, load]) => [`${algorithmOfPath(path)}/${path.split('/').at(-1)}`, load]),
);

export type Listings = Partial<Record<Language, Listing>>;

const loaded = new Map<string, Listings>();

/** `listing-goal` stands in for `listing` when the search has a goal. */
export async function loadListings(algo: string, withGoal: boolean): Promise<Listings> {
  const entries = Object.entries(EXTENSIONS).map(async ([language, extension]) => {
    const special = withGoal ? loaders.get(`${algo}/listing-goal.${extension}`) : undefined;
    return [language, await (special ?? loaders.get(`${algo}/listing.${extension}`))?.()];
  });
  const key = `${algo}/${withGoal}`;
  if (!loaded.has(key)) loaded.set(key, Object.fromEntries(await Promise.all(entries)) as Listings);
  return listingsOf(algo, withGoal);
}

/** Those that are already loaded. */
export function listingsOf(algo: string, withGoal: boolean): Listings {
  return loaded.get(`${algo}/${withGoal}`) ?? {};
}
