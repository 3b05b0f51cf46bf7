// Judges a trial by the specification. It is right as soon as one way of reading its answer is.
import { formatNumber } from '../../core/french.ts';
import { NONE } from '../../core/input.ts';
import type { Value } from '../protocol.ts';
import type { Trial } from '../trial.ts';
import { isCollection, numberOf, written } from '../values.ts';
import { otherAnswers, returnedAnswers, type Answer } from './answers.ts';
import { orderFault } from './orders.ts';
import * as rules from './rules.ts';
import { asLevels, asSequence, asTables, type Table } from './shapes.ts';
import { asksForPath, type Task } from './task.ts';

export interface Reading {
  /** Where the answer was found and what it was taken for. */
  name: string;
  answer: Answer;
  fault: rules.Fault;
}

type Faults = [shape: string, fault: rules.Fault][];

/** A table that numbers the vertices as they are visited. What is below `first` stands for the others. */
function byRank(table: Table, first: number): number[] | undefined {
  const ranked = [...table].filter(([, rank]) => (numberOf(rank) ?? -1) >= first && !rules.saysNone(rank));
  if (new Set(ranked.map(([, rank]) => numberOf(rank))).size < ranked.length) return undefined;
  return ranked.sort(([, a], [, b]) => numberOf(a)! - numberOf(b)!).map(([vertex]) => vertex);
}

function orderFaults(trial: Trial, task: 'largeur' | 'profondeur', value: Value): Faults {
  const { subject } = trial;
  const asOrder = (shape: string, order?: number[]): Faults =>
    order ? [[shape, orderFault(subject, task, order)]] : [];
  const faults = [
    ...asOrder('sequence', asSequence(value, trial)),
    ...asOrder('levels', asLevels(value, trial)),
  ];
  for (const [index, table] of asTables(value, trial).entries()) {
    const isMarks = table.size > 0 && [...table.values()].every((mark) => typeof mark === 'boolean');
    const marks: Faults = [['marks', rules.marksFault(trial, task, table)]];
    if (isMarks) faults.push(...marks);
    else {
      if (task === 'largeur') faults.push(['distances', rules.distancesFault(subject, table, subject.hops)]);
      faults.push(
        // Named apart, since a list of edges gives a table in each direction.
        [`${index} parents`, rules.parentsFault(trial, task, table)],
        ...marks,
        ...asOrder('ranks', byRank(table, 0)),
        ...asOrder('ranks from 1', byRank(table, 1)),
      );
    }
  }
  return faults;
}

function distanceFaults(trial: Trial, value: Value): Faults {
  const { subject } = trial;
  const { goal } = subject.problem;
  const faults: Faults = asTables(value, trial).map((table, index) => [
    index === 0 ? 'table' : `${index} table`,
    goal === NONE
      ? rules.distancesFault(subject, table, subject.costs)
      : rules.distanceFault(subject, goal, table.get(goal), subject.costs[goal]),
  ]);
  if (goal === NONE || isCollection(value) || (value === null && subject.hops[goal] < Infinity))
    return faults;
  return [['number', rules.distanceFault(subject, goal, value, subject.costs[goal])]];
}

function pathFaults(trial: Trial, shortest: boolean, value: Value): Faults {
  const { subject } = trial;
  const { goal, start } = subject.problem;
  const path = asSequence(value, trial);
  // A list of vertices could always pass for parents that lead nowhere, unless the start has none in it.
  const tables = asTables(value, trial).filter(
    (table) => !path || trial.vertexOf(table.get(start)) === start,
  );
  if (subject.hops[goal] < Infinity) {
    return [
      ...(path ? [['sequence', rules.pathFault(subject, path, shortest)]] : []),
      ...tables.map((table, index) => [`${index} parents`, rules.routeFault(trial, table, shortest)]),
    ] as Faults;
  }
  const none = 'aucun chemin ne mène à l’arrivée.';
  if (rules.saysNone(value) && trial.vertexOf(value) === undefined && !path?.length)
    return [['none', undefined]];
  return [
    ...(path ? [['sequence', none]] : []),
    ...tables.map((table, index) => [
      `${index} parents`,
      rules.routeIn(table, goal, trial).length > 0 ? none : undefined,
    ]),
  ] as Faults;
}

function readingsOf(trial: Trial, task: Task, answers: Answer[]): Reading[] {
  return answers.flatMap((answer) => {
    const { place, value } = answer;
    let faults: Faults;
    if (task === 'largeur' || task === 'profondeur') faults = orderFaults(trial, task, value);
    else
      faults = asksForPath(task) ? pathFaults(trial, task !== 'chemin', value) : distanceFaults(trial, value);
    return faults.map(([shape, fault]) => ({ name: `${place} ${shape}`, answer, fault }));
  });
}

const DENIAL =
  /(?<!\p{L})(pas|aucune?|non?|not|none)(?!\p{L})|inaccessible|inatteignable|impossible|introuvable/iu;

/** Code that prints its answer returns None every time: only what it prints can say that there is no path. */
function wrongDespiteNone(trial: Trial, task: Task): Reading[] | undefined {
  const { usualReadings = [], seen } = trial;
  if (usualReadings.length === 0 || DENIAL.test(seen.printed.at(-1)?.text ?? '')) return undefined;
  const usual = readingsOf(trial, task, otherAnswers(trial)).filter(({ name }) =>
    usualReadings.includes(name),
  );
  const answersAgain = usualReadings.every((name) => usual.some((reading) => reading.name === name));
  return answersAgain && !isRight(usual) ? usual : undefined;
}

/** The names of the readings under which the answer is right. */
export function rightReadings(trial: Trial, task: Task): string[] {
  return judge(trial, task).flatMap(({ name, fault }) => (fault ? [] : name));
}

/** Every way to read the answer. None when the code failed, or gave nothing that looks like an answer. */
export function judge(trial: Trial, task: Task): Reading[] {
  const { seen, subject } = trial;
  if (seen.failure) {
    const reportsNoPath = seen.failure.raised && subject.isCutOff;
    return reportsNoPath
      ? [{ name: 'raised', answer: { place: 'raised', value: null }, fault: undefined }]
      : [];
  }
  if (trial.wrongCost) {
    const { stated, actual } = trial.wrongCost;
    const fault = `le chemin est juste, mais il coûte ${formatNumber(actual)}, et non ${written(stated)}.`;
    return [{ name: 'returned cost', answer: { place: 'returned', value: seen.returned }, fault }];
  }
  const misprinted = wrongDespiteNone(trial, task);
  if (misprinted) return misprinted;
  const returned = readingsOf(trial, task, returnedAnswers(trial));
  const lists = returned.filter(({ name }) => /^returned\.\d sequence$/.test(name));
  // A list beside right parents may be an order of visit, but not if it runs from the goal to the start.
  if (lists.some(({ fault }) => fault === rules.BACKWARDS) && !isRight(lists)) return lists;
  // Lines printed for debugging must not redeem a wrong result.
  const isFinal = returned.some(({ name }) => /^returned (sequence|table)$/.test(name));
  if (isFinal || isRight(returned)) return returned;
  const others = readingsOf(trial, task, otherAnswers(trial));
  const isList = isCollection(seen.returned) && seen.returned.kind === 'list';
  if (lists.length === 0 && !isList && !seen.returnedInPlace) return [...returned, ...others];
  // Beside a returned list, only a right answer counts among what is printed, and parents are not one.
  return [...returned, ...others.filter(({ name, fault }) => !fault && !name.endsWith('parents'))];
}

export function isRight(readings: Reading[]): boolean {
  return readings.some(({ fault }) => fault === undefined);
}
