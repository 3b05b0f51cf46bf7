// Finds the listings of algorithms, the course's own and the built-in ones alike.
import added from 'virtual:ariane/added/listings';
import type { Language, Listing } from '../algorithms/listing.ts';
import { algorithmOfPath } from './library.ts';

type Files = Partial<Record<Language, Listing>>;

const EXTENSIONS: Record<Language, string> = { python: 'py', pseudo: 'txt' };

const loaders = new Map(
  Object.entries({
    ...import.meta.glob<Listing>('../algorithms/*/listing*.{py,txt}', {
      query: '?listing',
      import: 'default',
    }),
    ...added,
  }).map(([path, load]) => [`${algorithmOfPath(path)}/${path.split('/').at(-1)}`, load]),
);

/** `listing-goal` stands in for `listing` when the search has a goal. */
export async function readListings(algo: string, withGoal: boolean): Promise<Files> {
  const entries = Object.entries(EXTENSIONS).map(async ([language, extension]) => {
    const special = withGoal ? loaders.get(`${algo}/listing-goal.${extension}`) : undefined;
    return [language, await (special ?? loaders.get(`${algo}/listing.${extension}`))?.()];
  });
  return Object.fromEntries(await Promise.all(entries)) as Files;
}
