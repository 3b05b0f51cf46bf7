import type { Language, Listing } from '../algorithms/listing.ts';

export type Listings = Partial<Record<Language, Pick<Listing, 'lines'>>>;

const loaded = new Map<string, Listings>();

export async function loadListings(algo: string, withGoal: boolean): Promise<Listings> {
  if (!loaded.has(`${algo}/${withGoal}`)) {
    const { python, pseudo } = await (await import('./listing-files.ts')).readListings(algo, withGoal);
    keepListings(algo, withGoal, {
      python: python && { lines: python.lines },
      pseudo: pseudo && { lines: pseudo.lines },
    });
  }
  return listingsOf(algo, withGoal);
}

export function keepListings(algo: string, withGoal: boolean, listings: Listings): void {
  loaded.set(`${algo}/${withGoal}`, listings);
}

/** Those that are already loaded. */
export function listingsOf(algo: string, withGoal: boolean): Listings {
  return loaded.get(`${algo}/${withGoal}`) ?? {};
}
