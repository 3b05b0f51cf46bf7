import { isScalar } from 'yaml';
import { fold, quote } from '../../core/french.ts';
import type { Complaint } from '../../core/input-error.ts';
import { didYouMean } from '../../core/suggest.ts';

export interface FrontMatter {
  title?: string;
  description?: string;
  /** The label in the header; `true` stands for the title. */
  menu?: string | boolean;
  auteur?: string;
  id?: string;
  brouillon?: boolean;
  large?: boolean;
  corrections?: boolean;
}

const TEXT_KEYS = ['title', 'description', 'menu', 'auteur', 'id'];
const SWITCH_KEYS = ['brouillon', 'large', 'corrections'];
const SYNONYMS = new Map([
  ['titre', 'title'],
  ['draft', 'brouillon'],
  ['author', 'auteur'],
]);
const SWITCH_VALUES = new Map([
  ...['true', 'oui', 'vrai', 'yes'].map((word) => [word, true] as const),
  ...['false', 'non', 'faux', 'no'].map((word) => [word, false] as const),
]);
/** A slip in one of these would publish a secret or lose text. Shorter names have too many honest neighbours. */
const SPELL_CHECKED = ['title', 'titre', 'description', 'brouillon', 'draft', 'corrections'];

function misspelling(name: string): Complaint | undefined {
  const fix = didYouMean(name, SPELL_CHECKED);
  const expected = `${[...TEXT_KEYS, ...SWITCH_KEYS].join(', ')}, ou un nom à vous qui ne leur ressemble pas.`;
  return fix ? { found: `Le réglage ${quote(name)} n’existe pas.`, expected, fix } : undefined;
}

/**
 * Stores one setting from its YAML node, or says what is wrong. Other names are the author's own variables.
 * `isCut`: a comment follows the value on its line.
 */
export function readSetting(
  settings: FrontMatter,
  name: string,
  node: unknown,
  isCut: boolean,
): Complaint | undefined {
  const key = SYNONYMS.get(fold(name)) ?? fold(name);
  // As typed: YAML would turn the title « 1.10 » into a number.
  const text = isScalar(node) ? (node.source ?? '').trim() : undefined;
  const switched = SWITCH_VALUES.get(fold(text ?? ''));
  if (SWITCH_KEYS.includes(key) && switched === undefined) {
    return {
      found: `${quote(name)} vaut ${quote(text ?? String(node))}.`,
      expected: 'true ou false.',
      fix: `Écrivez ${quote(`${name}: true`)} ou ${quote(`${name}: false`)}.`,
    };
  }
  if (TEXT_KEYS.includes(key) && text === undefined) {
    return {
      found: `${quote(name)} contient une liste.`,
      expected: 'un texte.',
      fix: 'Écrivez la valeur sur une ligne, entre guillemets.',
    };
  }
  if (
    /^(title|description|menu)$/.test(key) &&
    switched === undefined &&
    isScalar(node) &&
    node.type === 'PLAIN' &&
    isCut
  ) {
    return {
      found: `Dans ${quote(name)}, le signe # ferait perdre la fin du texte.`,
      fix: 'Mettez ce texte entre guillemets.',
    };
  }
  if (!TEXT_KEYS.includes(key) && !SWITCH_KEYS.includes(key)) return misspelling(name);
  const value = SWITCH_KEYS.includes(key) || key === 'menu' ? (switched ?? text) : text;
  if (value !== '') Object.assign(settings, { [key]: value });
  return undefined;
}
