import type { Input } from '../../core/input.ts';
import type { Setup } from '../spec.ts';

export type Bench = Pick<Setup, 'input' | 'lanes'>;

/** What the laboratory first shows for each kind of input. */
export type Benches = Record<Input['kind'], Bench>;

/** It runs on any input, with or without a goal. */
export const DEFAULT_SEARCH = 'largeur';
