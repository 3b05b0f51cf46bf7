import type { Result } from '../algorithms/algorithm.ts';
import type { Input } from '../core/input.ts';
import type { Settings } from '../core/settings.ts';
import type { PracticeSpec } from '../practice/spec.ts';
import type { Listings } from './listings.ts';
import type { Benches } from './laboratory/benches.ts';
import type { PythonSpec } from './python/spec.ts';

/** `liste` and `matrice` show a drawn graph's representations; `table` is the trace table. */
export const PANEL_NAMES = ['code', 'structures', 'table', 'liste', 'matrice'] as const;
export type PanelName = (typeof PANEL_NAMES)[number];

export const hasRepresentations = (panels: PanelName[]): boolean =>
  panels.includes('liste') || panels.includes('matrice');

/** A figure offers every control that makes sense for it: those it names in its bar, the rest in its menu. */
export const CONTROL_NAMES = [
  'modifier',
  'autre',
  'taille',
  'vue',
  'boucles',
  'generation',
  'algo',
  'heuristique',
  'formule',
  'poids',
  'diagonales',
  'terrain',
] as const;
export type ControlName = (typeof CONTROL_NAMES)[number];

/** Whether some of these controls set a value, rather than being plain buttons. */
export function hasFields(controls: ControlName[]): boolean {
  return controls.some((name) => !['modifier', 'autre', 'terrain'].includes(name));
}

/** What a figure shows, and that its reader can change. Immutable JSON. */
export interface Setup {
  input: Input;
  /** One per drawing: none for a bare graph, two to four for a comparison. */
  lanes: Settings[];
  panels: PanelName[];
  mazeView: 'murs' | 'graphe';
  /** Whether the reader's formula for h, and the faults of h, are on show. */
  formula?: boolean;
  /** The name of the activity under way. */
  activity?: string;
}

/** Everything that a tag hands to its island, as JSON. */
export interface FigureSpec extends Setup {
  /** The author's id, or else a hash of the tag's content. Progress and links key on it. */
  key: string;
  /** Figures of a page with the same input key share their input. */
  inputKey: string;
  /** When absent, the figure names itself after what it runs. */
  title?: string;
  /** When absent, the figure picks a step with something to look at. */
  opening?: number | 'end';
  controls: ControlName[];
  /** Starts playing in a loop when it comes into view. */
  autoplay: boolean;
  /** The code that it opens on, which spares the page the index of all listings. */
  listings?: Listings;
  /** On a large map, what the build found, to show at once. */
  results?: Result[];
  /** Makes it a laboratory. */
  benches?: Benches;
  /** The exercise or the challenge that the figure opens as. */
  practice?: PracticeSpec;
  python?: PythonSpec;
}
