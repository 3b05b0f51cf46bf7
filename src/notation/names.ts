// Vertex names: how they are quoted, ordered and looked up.
import { fold } from '../core/french.ts';
import { InputError } from '../core/input-error.ts';
import { didYouMean } from '../core/suggest.ts';
import { choices, excerpt, tidy } from './text.ts';

const STRAIGHT = String.raw`"(?:[^"\\\n]|\\.){0,400}"|'(?:[^'\\\n]|\\.){0,400}'`;
const CURLY = String.raw`«[^»\n]{0,400}»|[“”][^“”\n]{0,400}[“”]|[‘’][^\n]{0,400}?[‘’](?!\p{L})`;

/** The source of a pattern for a text in any kind of quotation marks. It needs the `u` flag. */
export const QUOTED = `${STRAIGHT}|${CURLY}`;

const ESCAPES: Record<string, string> = { n: '\n', t: '\t', '\\': '\\', '"': '"', "'": "'" };

export function unquote(quoted: string): string {
  return quoted
    .slice(1, -1)
    .replace(/\\(u[\da-fA-F]{4}|x[\da-fA-F]{2}|.)/g, (whole, code: string) =>
      code.length > 1 ? String.fromCharCode(parseInt(code.slice(1), 16)) : (ESCAPES[code] ?? whole),
    )
    .normalize('NFC')
    .trim();
}

/** Quotes any name that a reader could take for something else. */
export function printName(name: string): string {
  return /^[\p{L}\p{N}_]+$/u.test(name) ? name : JSON.stringify(name);
}

const collator = new Intl.Collator('fr', { numeric: true });

/** Ascending order: 2 before 10, É with E. */
export function compareNames(a: string, b: string): number {
  return Number(a) - Number(b) || collator.compare(a, b) || Number(a > b) - Number(a < b);
}

export function areAscending(names: string[]): boolean {
  return names.every((name, i) => i === 0 || compareNames(names[i - 1], name) < 0);
}

/** Accents, case and the shape of an apostrophe are forgiven when only one vertex fits. */
export function findVertex(labels: string[], name: string): number {
  if (labels.includes(name)) return labels.indexOf(name);
  const loosely = (label: string): string => fold(tidy(label)).replaceAll('’', "'");
  const near = labels.filter((label) => loosely(label) === loosely(name));
  if (near.length === 1) return labels.indexOf(near[0]);
  throw new InputError({
    found: `Le graphe n’a pas de sommet ${excerpt(name)}.`,
    expected: labels.length > 15 ? `${labels.slice(0, 15).join(', ')}…` : choices(labels),
    fix: name.length > 2 ? didYouMean(name, labels) : undefined,
  });
}
