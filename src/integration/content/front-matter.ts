import { isMap, isScalar, LineCounter, parseDocument } from 'yaml';
import { fold, quote } from '../../core/french.ts';
import type { Complaint } from '../../core/input-error.ts';
import { didYouMean } from '../../core/suggest.ts';

const TEXT_KEYS = ['title', 'description', 'menu', 'auteur', 'id'] as const;
const SWITCH_KEYS = ['brouillon', 'large', 'corrections'] as const;
const KEYS = [...TEXT_KEYS, ...SWITCH_KEYS];
const SYNONYMS = new Map([
  ['titre', 'title'],
  ['draft', 'brouillon'],
  ['author', 'auteur'],
]);
const SWITCH_VALUES = new Map([
  ...['true', 'oui', 'vrai', 'yes'].map((word) => [word, true] as const),
  ...['false', 'non', 'faux', 'no'].map((word) => [word, false] as const),
]);
/** Other generators' settings and French words that are one slip away from a setting's name. */
const LOOKALIKES = ['md', 'uid', 'lang', 'langue', 'marge', 'authors', 'auteurs', 'autrice'];

export type FrontMatter = Partial<
  Record<(typeof TEXT_KEYS)[number], string> & Record<(typeof SWITCH_KEYS)[number], boolean>
>;

export interface LessonSource {
  settings: FrontMatter;
  body: string;
  complaints: Complaint[];
}

const OPENING = /^\s*---[ \t]*\r?\n/;
const BLOCK = /^(\s*---[ \t]*\r?\n(?:[^]*?\n)??)---[ \t]*(?:\r?\n|$)/;

function malformed(line: number, text: string): Complaint {
  return {
    line,
    found: `L’en-tête est illisible à la ligne ${quote(text.trim())}.`,
    expected: `un réglage par ligne, une seule fois chacun, sous la forme ${quote('nom: valeur')}.`,
    fix: `Si la valeur contient ${quote(':')} ou commence par un signe, mettez-la entre guillemets : title: "A* : le coût".`,
  };
}

/** Stores one setting, or says what is wrong with it. Other names are the author's own variables. */
function readSetting(settings: FrontMatter, name: string, value: unknown): Complaint | undefined {
  const key = SYNONYMS.get(fold(name)) ?? fold(name);
  const text = isScalar(value) ? (value.source ?? '') : undefined;
  const textKey = TEXT_KEYS.find((known) => known === key);
  const switchKey = SWITCH_KEYS.find((known) => known === key);
  if (textKey) {
    if (text === undefined) {
      const fix = 'Mettez la valeur entre guillemets.';
      return { found: `${quote(name)} contient une liste.`, expected: 'un texte.', fix };
    }
    settings[textKey] = text.trim() || undefined;
  } else if (switchKey) {
    settings[switchKey] = SWITCH_VALUES.get(fold(text ?? ''));
    if (settings[switchKey] === undefined) {
      const fix = `Écrivez ${quote(`${name}: true`)} ou ${quote(`${name}: false`)}.`;
      return { found: `${quote(name)} vaut ${quote(text ?? String(value))}.`, expected: 'true ou false.', fix };
    }
  } else if (!LOOKALIKES.includes(key) && key.length > 2) {
    const fix = didYouMean(name, [...KEYS, ...SYNONYMS.keys()]);
    if (fix) return { found: `Le réglage ${quote(name)} n’existe pas.`, expected: `${KEYS.join(', ')}.`, fix };
  }
  return undefined;
}

export function readFrontMatter(source: string): LessonSource {
  const block = BLOCK.exec(source);
  const lesson: LessonSource = { settings: {}, body: source.slice(block?.[0].length), complaints: [] };
  if (!block) {
    const fix = `Ajoutez une ligne ${quote('---')} après le dernier réglage.`;
    if (OPENING.test(source)) lesson.complaints.push({ line: 1, found: 'L’en-tête n’est pas refermé.', fix });
    return lesson;
  }
  const lineCounter = new LineCounter();
  const { contents, errors } = parseDocument(block[1], { lineCounter });
  const complainAt = (offset: number): LessonSource => {
    const { line } = lineCounter.linePos(Math.min(offset, block[1].trimEnd().length - 1));
    return { ...lesson, complaints: [malformed(line, block[1].split('\n')[line - 1])] };
  };
  if (errors.length > 0) return complainAt(errors[0].pos[0]);
  if (!isMap(contents)) return contents && String(contents) !== 'null' ? complainAt(contents.range[0]) : lesson;
  for (const { key, value } of contents.items) {
    const complaint = readSetting(lesson.settings, String(key), value);
    if (complaint) lesson.complaints.push({ ...complaint, line: lineCounter.linePos(key.range[0]).line });
  }
  return lesson;
}
