// Finds everything that could be meant as the code's answer, in what it returned and in what it printed.
import type { Printed, Value } from '../protocol.ts';
import type { Trial } from '../trial.ts';
import { isCollection, itemsOf, listOf, numberOf } from '../values.ts';

export interface Answer {
  /** The same from one input to the next. */
  place: string;
  value: Value;
}

const TOKEN =
  /[([]\s*(-?\d+)\s*,\s*(-?\d+)\s*[)\]]|(?<![\p{L}\d])-?\d+(?:\.\d+)?|∞|[\p{L}\d’']*\p{L}[\p{L}\d]*/gu;
const WORDS: Record<string, Value | undefined> = {
  inf: { text: 'inf' },
  infini: { text: 'inf' },
  '∞': { text: 'inf' },
};

function withParts(place: string, value: Value): Answer[] {
  const isRecord =
    isCollection(value) && value.kind === 'dict' && value.items.some(([, v]) => isCollection(v));
  const parts = isRecord ? value.items.map((pair) => (pair as Value[])[1]) : (itemsOf(value) ?? []);
  const isBundle =
    parts.length <= 4 && (parts.some(isCollection) || (value as { kind?: string })?.kind === 'tuple');
  return [
    { place, value },
    ...(isBundle ? parts.map((part, i) => ({ place: `${place}.${i}`, value: part })) : []),
  ];
}

export function returnedAnswers({ seen }: Trial): Answer[] {
  return withParts('returned', seen.returned);
}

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

function textAnswers(place: string, texts: string[], trial: Trial): Answer[] {
  const isVertex = (token: Value): boolean => trial.vertexOf(token) !== undefined;
  const whole = texts.join('');
  const rows = (texts.length > 1 ? texts : whole.split('\n'))
    .map((text) => tokensOf(text, trial))
    .filter((row) => row.length > 0);
  const last = whole.trimEnd().split('\n').at(-1) ?? '';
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
    ...last
      .split(/[:(]\s|\s\(?(?=co[uû]t|longueur)/)
      .map((part, i): [string, Value] => [`part${i}`, listOf(tokensOf(part, trial).filter(isVertex))]),
    ['first', table(0, -1)],
    ['second', table(0, 1)],
    ['last', table(-2, -1)],
    ['number', tokensOf(last, trial).findLast((token) => numberOf(token) !== undefined) ?? null],
  ];
  return values.map(([name, value]) => ({ place: `${place}.${name}`, value }));
}

/** Each `print` of the code is read apart, so that a heading or a debugging line spoils nothing. */
export function otherAnswers(trial: Trial): Answer[] {
  const { printed, given } = trial.seen;
  const groups = new Map<string, Printed[]>(printed.length > 0 ? [['printed', printed]] : []);
  for (const [line, group] of Map.groupBy(printed, ({ line }) => line)) groups.set(`printed${line}`, group);
  return [
    ...[...groups].flatMap(([place, group]) => [
      ...group.at(-1)!.values.flatMap((value, i) => withParts(`${place}.value${i}`, value)),
      ...textAnswers(
        place,
        group.map(({ text }) => text),
        trial,
      ),
    ]),
    ...given.map((value, i) => ({ place: `given${i}`, value })),
  ];
}
