import type { Component } from 'svelte';
import { lazy, type Lazy } from './lazy.ts';
import type { FigureModel } from './model/figure.svelte.ts';
import { exercisePlace, suitsChallenge, suitsExercise } from './practice/offer.ts';
import python from './python/activities.ts';
import type { FigureSpec, Setup } from './spec.ts';

/** Something else to do with a figure than watch it. Its component comes above the body, and may `lend` it other contents. */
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
  component: Lazy<Component<{ figure: FigureModel }>>;
  /** Loads what else it needs in order to start at once. */
  load?(spec: FigureSpec, setup: Setup): Promise<unknown>;
}

export const ACTIVITIES: Record<string, Activity> = {
  exercise: {
    label: 'À vous de jouer',
    exit: 'Quitter l’exercice',
    place: exercisePlace,
    suits: suitsExercise,
    keepsInput: true,
    component: lazy(() => import('./practice/Exercise.svelte')),
  },
  challenge: {
    label: 'Défi',
    place: () => undefined,
    suits: suitsChallenge,
    component: lazy(() => import('./practice/Challenge.svelte')),
  },
  ...python,
};

export function activitiesIn(place: 'bar' | 'menu', figure: FigureModel): string[] {
  return Object.keys(ACTIVITIES).filter((name) => ACTIVITIES[name].place(figure) === place);
}
