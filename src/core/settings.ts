import type { Formula } from './formula.ts';

export const HEURISTIC_NAMES = [
  'manhattan',
  'euclidienne',
  'euclidienne-carre',
  'octile',
  'tchebychev',
  'nulle',
] as const;

export type HeuristicName = (typeof HEURISTIC_NAMES)[number];

export type HeuristicChoice = HeuristicName | { text: string; formula: Formula };

/** How one algorithm is run on an input. Immutable JSON, like inputs. */
export interface Settings {
  algo: string;
  /** When absent: a drawn graph's own estimates, or the best admissible distance for the grid's moves. */
  heuristic?: HeuristicChoice;
  /** The factor on h in f = g + weight × h. */
  weight?: number;
  diagonals?: boolean;
  /** One step per neighbour looked at, rather than one per vertex. */
  fine?: boolean;
  /** Lets Dijkstra run on negative weights, to show it failing. */
  allowNegative?: boolean;
}
