import type { Component } from 'svelte';
import type { Lazy } from './lazy.ts';
import type { FigureModel } from './model/figure.svelte.ts';

/** Something else to do with a figure than watch it. It takes the place of all that lies under the title bar. */
export interface Activity {
  /** The button that enters it, and leaves it when pressed again. */
  label: string;
  /** Where this figure offers it, if it does. */
  place(figure: FigureModel): 'bar' | 'menu' | undefined;
  body: Lazy<Component<{ figure: FigureModel }>>;
}

export const ACTIVITIES: Record<string, Activity> = {};

export function activitiesIn(place: 'bar' | 'menu', figure: FigureModel): [string, Activity][] {
  return Object.entries(ACTIVITIES).filter(([, activity]) => activity.place(figure) === place);
}
