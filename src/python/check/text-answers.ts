// Reads an answer out of text, whatever words and signs surround it.
import type { Value } from '../protocol.ts';
import type { Trial } from '../trial.ts';
import { listOf, numberOf } from '../values.ts';
import type { Answer } from './answers.ts';

const TOKEN =
  /[([]\s*(-?\d+)\s*,\s*(-?\d+)\s*[)\]]|(?<![\p{L}\d])-?\d+(?:\.\d+)?|∞|[\p{L}\d’']*\p{L}[\p{L}\d]*/gu;
const CHAIN = /(?<!\w)\w+(?: ?(?:-{1,2}>|→) ?\w+)+/g;
const WORDS: Record<string, Value | undefined> = {
  inf: { text: 'inf' },
  infini: { text: 'inf' },
  '∞': { text: 'inf' },
};

/** The vertices and numbers of a text, in order. */
function tokensOf(text: string, { subject, vertexOf }: Trial): Value[] {
  return [...text.matchAll(TOKEN)].flatMap(([token, first, second]): Value[] => {
    if (first !== undefined) {
      const pair = [Number(first), Number(second)];
      return subject.input.kind === 'graph' ? pair : [{ kind: 'tuple', items: pair, more: 0 }];
    }
    if (!Number.isNaN(Number(token))) return [Number(token)];
    if (token === 'None') return [null];
    const word = token.replace(/^'/, '');
    if (vertexOf(word) !== undefined) return [word];
    // Letters may be printed with nothing between them.
    if (word.length > 1 && [...word].every((letter) => vertexOf(letter) !== undefined)) return [...word];
    return Object.hasOwn(WORDS, word) ? [WORDS[word]!] : [];
  });
}

export function textAnswers(place: string, texts: string[], trial: Trial): Answer[] {
  const isVertex = (token: Value): boolean => trial.vertexOf(token) !== undefined;
  const whole = texts.join('');
  const rows = (texts.length > 1 ? texts : whole.split('\n'))
    .map((text) => tokensOf(text, trial))
    .filter((row) => row.length > 0);
  const last = whole.trimEnd().split('\n').at(-1) ?? '';
  // In « de A à B : A - C - B, coût 3 », words and colons set the path apart.
  const phrases = last
    .replace(/[:=]|\p{L}[\p{L}\d]*/gu, (word) => (tokensOf(word, trial).length === 0 ? '\n' : word))
    .split('\n')
    .map((phrase) => tokensOf(phrase, trial))
    .filter((phrase) => phrase.length > 0 && phrase.every(isVertex));
  // Arrows set it apart too, on any line.
  const chain = tokensOf(whole.match(CHAIN)?.at(-1) ?? '', trial);
  if (chain.length > 0 && !phrases.some((phrase) => String(phrase) === String(chain))) phrases.push(chain);
  const width = Math.min(4, ...rows.map((row) => row.length));
  const columns = rows.length > 0 ? [...Array(width).keys(), -1] : [];
  const table = (key: number, item: number): Value => ({
    kind: 'dict',
    items: rows
      .filter((row) => row.length > 1 || width > 1)
      .map((row) => [row.at(key) ?? null, row.at(item) ?? null]),
    more: 0,
  });
  const values: [string, Value][] = [
    ['all', listOf(rows.flat().filter(isVertex))],
    ...columns.map((k): [string, Value] => [`column${k}`, listOf(rows.map((row) => row.at(k)!))]),
    ...phrases.map((phrase, i): [string, Value] => [`phrase${i}`, listOf(phrase)]),
    ['first', table(0, -1)],
    ['second', table(0, 1)],
    ['last', table(-2, -1)],
    ['number', tokensOf(last, trial).findLast((token) => numberOf(token) !== undefined) ?? null],
  ];
  return values.map(([name, value]) => ({ place: `${place}.${name}`, value }));
}
