import { fold } from '../../core/french.ts';

export const LESSON_EXTENSION = /\.mdx?$/i;

const NUMERIC_PREFIX = /^(\d+(?:\.\d+)*)[-–_.) ]+(?=\S)/;

export interface FileName {
  /** Its numeric prefix, without leading zeros. */
  number?: string;
  /** The rest, as the author spelled it. */
  words: string;
  segment: string;
}

export function slugify(text: string): string {
  const plain = fold(text).replaceAll('œ', 'oe').replaceAll('æ', 'ae');
  return plain.match(/[\p{L}\p{N}]+/gu)?.join('-') ?? '';
}

/** Reads the name of a lesson file or of a folder. */
export function readFileName(name: string): FileName {
  const stem = name.normalize('NFC').replace(LESSON_EXTENSION, '');
  const words = stem.replace(NUMERIC_PREFIX, '');
  const number = NUMERIC_PREFIX.exec(stem)?.[1].split('.').map(Number).join('.');
  return { number, words, segment: slugify(words) };
}
