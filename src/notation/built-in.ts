// What reading and printing a tag must know of the algorithms, without loading them.

export const DEFAULT_GENERATOR = 'creusement';

/** What follows is known of Ariane's own algorithms only: an author's may be anything, and take any setting. */
const GENERATORS = [DEFAULT_GENERATOR, 'kruskal', 'prim', 'wilson'];
const SEARCHES = ['profondeur', 'largeur', 'pile', 'dijkstra', 'glouton', 'a-etoile'];
const APPLICATIONS = ['composantes', 'cycle', 'bicoloration', 'tri-topologique'];

const TAKERS = {
  heuristic: ['glouton', 'a-etoile'],
  weight: ['a-etoile'],
  allowNegative: ['dijkstra'],
  diagonals: SEARCHES,
  fine: [...SEARCHES, ...APPLICATIONS],
};

export type Setting = keyof typeof TAKERS;

export function isRunner(algo: string): boolean {
  return SEARCHES.includes(algo) || isApplication(algo);
}

export function isApplication(algo: string): boolean {
  return APPLICATIONS.includes(algo);
}

export function isGenerator(algo: string): boolean {
  return GENERATORS.includes(algo);
}

export function takes(algo: string, setting: Setting): boolean {
  return TAKERS[setting].includes(algo) || !(isRunner(algo) || isGenerator(algo));
}
