import type { Input } from '../core/input.ts';
import type { Settings } from '../core/settings.ts';

/** `imposed` leaves one right answer: the figure's own neighbour order and tie rule. */
export interface ExerciseSpec {
  kind: 'choice' | 'table';
  imposed: boolean;
}

export interface ChallengeSpec {
  kind: 'challenge';
  /** The path must be too long, and at least this many times the shortest. */
  factor: number;
}

export type PracticeSpec = ExerciseSpec | ChallengeSpec;

/** The searches whose free choices are known. An author's own algorithm is followed to the letter. */
export const KNOWN_SEARCHES = ['largeur', 'pile', 'profondeur', 'dijkstra', 'glouton', 'a-etoile'] as const;
export type KnownSearch = (typeof KNOWN_SEARCHES)[number];

export function isKnownSearch(algo: string): algo is KnownSearch {
  return (KNOWN_SEARCHES as readonly string[]).includes(algo);
}

export const TABLE_SEARCHES = ['largeur', 'dijkstra', 'a-etoile'];
export const MAX_TABLE_COLUMNS = 16;
export const MAX_EXERCISE_VERTICES = 900;

export function hasTable(input: Input, lanes: Settings[]): boolean {
  const fits = input.kind === 'graph' && input.labels.length <= MAX_TABLE_COLUMNS;
  return fits && lanes.length === 1 && TABLE_SEARCHES.includes(lanes[0].algo);
}
