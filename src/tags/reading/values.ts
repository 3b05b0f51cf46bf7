// The kinds of value that an attribute can take.
import { fold, formatNumber } from '../../core/french.ts';
import { InputError } from '../../core/input-error.ts';
import { didYouMean } from '../../core/suggest.ts';
import { choices, excerpt, parseNumber, tidy } from '../../notation/text.ts';

/** Checks an attribute's value and gives it its type, or throws an InputError. */
export type ValueReader<T> = (value: unknown) => T;

export function badValue(value: unknown, expected: string, fix?: string): InputError {
  const shown = typeof value === 'object' ? JSON.stringify(value) : String(value);
  const missing = value === true || shown.trim() === '';
  const found = missing ? 'il manque sa valeur.' : `la valeur ${excerpt(shown)} ne convient pas.`;
  return new InputError({ found, expected, fix });
}

export function text(value: unknown): string {
  if (typeof value === 'number') return String(value);
  if (typeof value !== 'string' || value.trim() === '') throw badValue(value, 'un texte entre guillemets.');
  return value.normalize('NFC').trim();
}

/** JSON would write a Set or a Map as `{}`. */
function withoutCollections(_key: string, value: unknown): unknown {
  if (value instanceof Map) return Object.fromEntries(value);
  return value instanceof Set ? [...value] : value;
}

/** A text in one of the notations, untrimmed so that its lines can be counted. An array or an object reads as Python. */
export function notation(value: unknown): string {
  if (typeof value === 'object' && value !== null) return JSON.stringify(value, withoutCollections);
  return typeof value === 'string' && value.trim() !== '' ? value : text(value);
}

const wordOf = (value: unknown): string => fold(String(value)).trim();

export const saysYes = (value: unknown): boolean => ['true', 'oui', 'vrai'].includes(wordOf(value));

export function flag(value: unknown): boolean {
  if (saysYes(value)) return true;
  if (['false', 'non', 'faux'].includes(wordOf(value))) return false;
  throw badValue(value, 'l’attribut seul, "oui" ou "non".');
}

function numberOf(value: unknown): number {
  return parseNumber(tidy(String(value))) ?? NaN;
}

export function number(min: number, max: number): ValueReader<number> {
  return (value) => {
    const read = numberOf(value);
    if (read >= min && read <= max) return read;
    throw badValue(value, `un nombre entre ${formatNumber(min)} et ${formatNumber(max)}.`);
  };
}

export function integer(min: number, max: number): ValueReader<number> {
  return (value) => {
    const read = numberOf(value);
    if (Number.isInteger(read) && read >= min && read <= max) return read;
    throw badValue(value, `un entier entre ${formatNumber(min)} et ${formatNumber(max)}.`);
  };
}

/** `A étoile`, `a_etoile` and `a-etoile` are one name. */
export function spelling(name: string): string {
  return fold(name).replace(/[\s_'’–-]+/g, '');
}

export function oneOf<const T extends string>(
  names: readonly T[],
  aliases: Record<string, string> = {},
): ValueReader<T> {
  return (value) => {
    const typed = spelling(String(value));
    const meant = Object.entries(aliases).find(([alias]) => spelling(alias) === typed)?.[1];
    const name = names.find((known) => spelling(known) === typed) ?? names.find((known) => known === meant);
    if (name !== undefined) return name;
    throw badValue(value, choices(names), didYouMean(String(value).trim(), names));
  };
}

/** Parentheses protect what they hold, and a comma between two digits is decimal. */
function itemsOf(list: string): string[] {
  let depth = 0;
  const marked = list.replace(/[();]|(?<!\d),|,(?!\d)/g, (sign) => {
    if (sign === '(') depth++;
    else if (sign === ')') depth--;
    else if (depth === 0) return '\n';
    return sign;
  });
  return marked.split('\n').filter((item) => item.trim() !== '');
}

/** An array, or a text split by commas or semicolons. */
export function listOf<T>(item: ValueReader<T>): ValueReader<T[]> {
  return (value) => {
    const items = typeof value === 'string' ? itemsOf(value) : [value].flat();
    if (items.length === 0) throw badValue('', 'une liste séparée par des virgules.');
    return items.map((each) => item(each));
  };
}
