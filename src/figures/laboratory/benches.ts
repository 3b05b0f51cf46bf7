import type { Input } from '../../core/input.ts';
import type { FigureSpec, Setup } from '../spec.ts';

export type Bench = Pick<Setup, 'input' | 'lanes'>;

/** What the laboratory first shows for each kind of input, and the controls in its bar. */
export type Benches = Record<Input['kind'], Bench & Pick<FigureSpec, 'controls'>>;

/** It runs on any input, with or without a goal. */
export const DEFAULT_SEARCH = 'largeur';
