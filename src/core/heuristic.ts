import { cellLabel } from './cells.ts';
import { compileFormula, type Distance } from './formula.ts';
import { InputError } from './input-error.ts';
import { NONE, type Input, type Size } from './input.ts';
import type { HeuristicChoice, HeuristicName, Settings } from './settings.ts';

export interface Heuristic {
  estimate(vertex: number): number;
  /** True when it is admissible by construction; false only means that nothing is promised. */
  safe: boolean;
}

interface NamedDistance {
  title: string;
  distance: Distance;
  /** The most directions of movement for which it never overestimates. */
  safeUpTo: 0 | 4 | 8;
}

export const DISTANCES: Record<HeuristicName, NamedDistance> = {
  manhattan: { title: 'Manhattan', safeUpTo: 4, distance: (dx, dy) => dx + dy },
  euclidienne: { title: 'euclidienne', safeUpTo: 8, distance: (dx, dy) => Math.sqrt(dx * dx + dy * dy) },
  'euclidienne-carre': {
    title: 'euclidienne au carré',
    safeUpTo: 0,
    distance: (dx, dy) => dx * dx + dy * dy,
  },
  octile: {
    title: 'octile',
    safeUpTo: 8,
    distance: (dx, dy) => (dx > dy ? dx + (Math.SQRT2 - 1) * dy : dy + (Math.SQRT2 - 1) * dx),
  },
  tchebychev: { title: 'Tchebychev', safeUpTo: 8, distance: (dx, dy) => Math.max(dx, dy) },
  nulle: { title: 'nulle', safeUpTo: 8, distance: () => 0 },
};

export const ZERO: Heuristic = { estimate: () => 0, safe: true };

export function heuristicChoice({ heuristic, diagonals }: Omit<Settings, 'algo'>): HeuristicChoice {
  return heuristic ?? (diagonals ? 'octile' : 'manhattan');
}

export function heuristicTitle(choice: HeuristicChoice): string {
  return typeof choice === 'string' ? DISTANCES[choice].title : choice.text;
}

export function heuristicFor(input: Input, settings: Omit<Settings, 'algo'>): Heuristic {
  if (input.kind === 'graph') {
    const { estimates } = input;
    return estimates && settings.heuristic !== 'nulle'
      ? { estimate: (vertex) => estimates[vertex], safe: false }
      : ZERO;
  }
  if (input.goal === NONE) return ZERO;
  const choice = heuristicChoice(settings);
  if (typeof choice === 'string') {
    const { distance, safeUpTo } = DISTANCES[choice];
    return { estimate: towards(input, distance), safe: safeUpTo >= (settings.diagonals ? 8 : 4) };
  }
  const estimate = towards(input, compileFormula(choice.formula));
  return {
    safe: false,
    estimate(cell) {
      const value = estimate(cell);
      if (Number.isFinite(value)) return value;
      throw new InputError({
        found: `La formule ne donne pas de nombre pour la case ${cellLabel(input, cell)}.`,
        fix: 'Cherchez une division par zéro ou la racine d’un nombre négatif.',
      });
    },
  };
}

function towards({ columns, goal }: Size & { goal: number }, distance: Distance): (cell: number) => number {
  const goalX = goal % columns;
  const goalY = (goal / columns) | 0;
  return (cell) => {
    const y = (cell / columns) | 0;
    return distance(Math.abs(cell - y * columns - goalX), Math.abs(y - goalY));
  };
}
