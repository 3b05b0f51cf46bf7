import { NONE } from '../../core/input.ts';
import type { Program } from '../../python/protocol.ts';
import type { FigureSpec, Setup } from '../spec.ts';
import { pageSlug, readStored } from '../storage.ts';

/** A search figure has one listing for each algorithm, with and without a goal. */
export function storageName(spec: FigureSpec, { lanes, input }: Setup): string {
  const listing = spec.python ? '' : `:${lanes[0].algo}${input.goal === NONE ? '' : ':goal'}`;
  return `code:${pageSlug()}#${spec.key}${listing}`;
}

function isProgram(value: unknown): value is Program {
  const { code, call } = Object(value);
  return typeof code === 'string' && typeof call === 'string';
}

export function savedProgram(name: string): Program | undefined {
  return readStored(name, isProgram);
}
