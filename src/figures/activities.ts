import type { Component } from 'svelte';
import { lazy, type Lazy } from './lazy.ts';
import type { FigureModel } from './model/figure.svelte.ts';
import { exercisePlace, suitsChallenge, suitsExercise } from './practice/offer.ts';
import python from './python/activities.ts';

/** Something else to do with a figure than watch it. It takes the place of all that lies under the title bar. */
export interface Activity {
  /** The button that enters it, and leaves it when pressed again. */
  label: string;
  /** Replaces the label while it is under way. */
  exit?: string;
  /** Where this figure offers it, if it does. */
  place(figure: FigureModel): 'bar' | 'menu' | undefined;
  /** When a link or an edit makes this false, the activity ends. */
  suits?(figure: FigureModel): boolean;
  /** Edits made in the figures that share its input wait until it ends. */
  keepsInput?: boolean;
  body: Lazy<Component<{ figure: FigureModel }>>;
}

export const ACTIVITIES: Record<string, Activity> = {
  exercise: {
    label: 'À vous de jouer',
    exit: 'Quitter l’exercice',
    place: exercisePlace,
    suits: suitsExercise,
    keepsInput: true,
    body: lazy(() => import('./practice/Exercise.svelte')),
  },
  challenge: {
    label: 'Défi',
    place: () => undefined,
    suits: suitsChallenge,
    body: lazy(() => import('./practice/Challenge.svelte')),
  },
  ...python,
};

export function activitiesIn(place: 'bar' | 'menu', figure: FigureModel): [string, Activity][] {
  return Object.entries(ACTIVITIES).filter(([, activity]) => activity.place(figure) === place);
}
