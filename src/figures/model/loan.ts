import type { Snippet } from 'svelte';
import type { ClassValue } from 'svelte/elements';
import type { Player } from '../player/player.svelte.ts';
import type { ViewProps } from '../views/view.ts';
import type { Lane } from './lane.ts';

/** What an activity shows in the figure's body. The body and its drawing stay, since they are slow to build again. */
export interface Loan {
  /** The body's classes. */
  layout: ClassValue;
  lanes: Lane[];
  /** Without one, the body has no sentence and no player. */
  player?: Player;
  /** What differs in the drawing. */
  view?: Partial<ViewProps>;
  /** Comes before the drawing. */
  heading?: Snippet;
  /** Takes the place of the panels. */
  panels: Snippet;
}
