import type { Snippet } from 'svelte';
import type { Graph } from '../../core/graph.ts';
import type { Input, Point } from '../../core/input.ts';
import type { Audit } from '../../practice/heuristic/audit.ts';
import type { Picture } from '../model/lane.ts';
import type { Setup } from '../spec.ts';

/** A place on a drawing, in its own units (a cell is one unit wide), and the vertex there or `NONE`. */
export interface Spot extends Point {
  vertex: number;
}

export interface Gesture {
  /** Done on pressing, or once it is clear that a finger is neither scrolling nor pinching. */
  start?(): void;
  /** Makes it a drag, during which the page does not scroll. */
  move?(spot: Spot): void;
  /** Released where it was pressed. */
  tap?(): void;
  /** Released after a drag. */
  drop?(): void;
}

/** What the reader's actions on a drawing do. */
export interface Handler {
  /** How to use it with a keyboard, for a screen reader. The keypad offers the keys that this text names. */
  keys: string;
  press(spot: Spot): Gesture | undefined;
  doubleClick?(spot: Spot): void;
  /** A key pressed with the cursor on a vertex; true when it was used. */
  key(vertex: number, event: KeyboardEvent): boolean;
  /** The cursor went from one vertex to the next with Shift held. */
  sweep?(from: number, to: number): void;
}

export interface ViewProps<I extends Input = Input> {
  input: I;
  graph: Graph;
  picture?: Picture;
  handler?: Handler;
  mazeView?: Setup['mazeView'];
  /** Whether to write the algorithm's numbers on the vertices, where there is room. */
  measured?: boolean;
  /** One of several side by side: it leaves out what only a large drawing can carry. */
  compact?: boolean;
  /** The drawing's likely width in pixels, until the browser has measured it. */
  expectedWidth?: number;
  /** Shows a graph's whole frame, to add vertices in. */
  roomy?: boolean;
  /** Buttons stand in for the keyboard, so the cursor shows without the focus. */
  hasKeypad?: boolean;
  /** The faults of the heuristic, to be marked on the cells. */
  audit?: Audit;
  /** SVG drawn on top, in the drawing's units. */
  overlay?: Snippet;
}

export function isActivation({ key }: KeyboardEvent): boolean {
  return key === 'Enter' || key === ' ';
}

export const ARROWS: Record<string, Point | undefined> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowRight: { x: 1, y: 0 },
  ArrowDown: { x: 0, y: 1 },
};

/** On more cells than this, numbers would hide the shape of the search. */
export const MOST_MEASURED = 120;
