// Finds everything that could be meant as the code's answer, in what it returned and in what it printed.
import type { Printed, Value } from '../protocol.ts';
import type { Trial } from '../trial.ts';
import { fieldsOf, isCollection, itemsOf, listOf } from '../values.ts';
import { textAnswers } from './text-answers.ts';

export interface Answer {
  /** The same from one input to the next. */
  place: string;
  value: Value;
}

/** Several results given at once, such as a cost and a path, are each an answer. */
function withParts(place: string, value: Value, { vertexOf }: Trial): Answer[] {
  if (!isCollection(value)) return [{ place, value }];
  const isVertex = (item: Value): boolean => vertexOf(item) !== undefined;
  const parts = fieldsOf(value)!;
  const isNamed = value.kind === 'dict' && !value.items.some(([key]) => isVertex(key));
  const isNoPath = value.kind === 'list' && parts.includes(null) && !parts.some(isVertex);
  const isBundle =
    parts.length <= 4 && (parts.some(isCollection) || value.kind === 'tuple' || isNamed || isNoPath);
  return [
    { place, value },
    ...(isBundle ? parts.map((part, i) => ({ place: `${place}.${i}`, value: part })) : []),
  ];
}

export function returnedAnswers(trial: Trial): Answer[] {
  const { returned } = trial.seen;
  const worded = typeof returned === 'string' ? textAnswers('returned', [returned], trial) : [];
  // A text says that there is no path only if it spells none out.
  const isPath = worded.some(({ place, value }) => place.includes('phrase') && itemsOf(value)!.length > 1);
  if (isPath) return worded;
  const [whole, ...parts] = withParts('returned', returned, trial);
  // A path may be spelt out beside its cost, as in ('ACB', 3).
  const spelt = parts
    .flatMap(({ place, value }) => (typeof value === 'string' ? textAnswers(place, [value], trial) : []))
    .filter(({ place }) => place.includes('phrase'));
  return [whole, ...parts, ...spelt, ...worded];
}

/** Each `print` of the code is read apart, so that a heading or a debugging line spoils nothing. */
export function otherAnswers(trial: Trial): Answer[] {
  const { printed, given } = trial.seen;
  const groups = new Map<string, Printed[]>(printed.length > 0 ? [['printed', printed]] : []);
  for (const [line, group] of Map.groupBy(printed, ({ line }) => line)) groups.set(`printed${line}`, group);
  return [
    ...[...groups].flatMap(([place, group]) => [
      ...group.at(-1)!.values.flatMap((value, i) => withParts(`${place}.value${i}`, value, trial)),
      ...(group.length > 1
        ? [{ place: `${place}.levels`, value: listOf(group.flatMap(({ values }) => values.slice(-1))) }]
        : []),
      ...textAnswers(
        place,
        group.map(({ text }) => text),
        trial,
      ),
    ]),
    ...given.map((value, i) => ({ place: `given${i}`, value })),
  ];
}
