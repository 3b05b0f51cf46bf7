import { NONE } from '../../core/input.ts';
import type { Program } from '../../python/protocol.ts';
import { library } from '../library.ts';
import type { FigureSpec, Setup } from '../spec.ts';
import { pageSlug, readStored } from '../storage.ts';

/** A search figure has one listing for each algorithm, and another with a goal unless it always needs one. */
export function storageName(spec: FigureSpec, { lanes, input }: Setup): string {
  const figure = `code:${pageSlug()}#${spec.key}`;
  if (spec.python) return figure;
  const plain = `${figure}:${lanes[0].algo}`;
  const isPlain = input.goal === NONE && (!library(lanes[0].algo).informed || savedProgram(plain));
  return isPlain ? plain : `${plain}:goal`;
}

function isProgram(value: unknown): value is Program {
  const { code, call } = Object(value);
  return typeof code === 'string' && typeof call === 'string';
}

export function savedProgram(name: string): Program | undefined {
  return readStored(name, isProgram);
}
