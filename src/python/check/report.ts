// Puts a counterexample into words.
import { sameCost } from '../../core/cost.ts';
import { formatNumber, quote, unbreakable } from '../../core/french.ts';
import { pathCost } from '../../core/graph.ts';
import { NONE } from '../../core/input.ts';
import { keysOf } from '../forms.ts';
import type { Value } from '../protocol.ts';
import type { Subject } from '../subject.ts';
import type { Trial } from '../trial.ts';
import { listOf, valueOfKey, written } from '../values.ts';
import { judge, type Reading } from './judge.ts';
import { firstRepeat } from './mistakes.ts';
import { prefixFault, someOrder } from './orders.ts';
import { BACKWARDS, FROM_ONE } from './rules.ts';
import type { Task } from './task.ts';

const LONGEST = 120;

/** Also keeps each cell on one line. */
export function typeset(text: string): string {
  return unbreakable(text).replace(/(\(-?\d+,) /g, '$1\u00a0');
}

/** The way of reading the answer that was most often right, or only off by one or backwards, on other inputs. */
export function likeliestReading(trial: Trial, task: Task, others: Trial[]): Reading | undefined {
  const judged = others.map((each) => judge(each, task));
  // With next to nothing to find, even an empty list is right as a table of parents.
  const telling = judged.filter((_, index) => others[index].subject.reachable.length > 2);
  const right = telling.flat().filter(({ fault }) => !fault || fault === FROM_ONE || fault === BACKWARDS);
  const credit = ({ name }: Reading): number => right.filter((each) => each.name === name).length;
  // An argument that was never the answer is not one.
  const readings = judge(trial, task).filter((each) => credit(each) > 0 || !each.name.startsWith('given'));
  // An order of visit has the shape of a table only when it happens to be as long as one.
  const shapes = judged.map((found) => found.map(({ name }) => name));
  const fits = ({ name }: Reading): number => shapes.filter((found) => found.includes(name)).length;
  const isChance = (reading: Reading): boolean =>
    readings.some((other) => other.answer === reading.answer && fits(other) > fits(reading));
  return readings.filter((each) => !isChance(each)).sort((a, b) => credit(b) - credit(a))[0];
}

export function observation({ seen }: Trial, reading: Reading | undefined, secondCall: boolean): string {
  const subject = secondCall ? 'Le premier appel est juste. Au second, le code' : 'Le code';
  if (seen.failure)
    return `${subject} ${seen.failure.type === 'Stop' ? 'ne s’arrête pas' : 'lève une exception'}.`;
  const output = seen.printed
    .map(({ text }) => text)
    .join('')
    .trim()
    .replace(/\s+/g, ' ');
  const place =
    reading?.answer.place ??
    (seen.returned === null && output && !seen.returnedInPlace ? 'printed' : 'returned');
  let deed = `renvoie ${written(seen.returned, LONGEST)}`;
  if (seen.returned === null && !output) deed += ' et n’affiche rien';
  if (place.startsWith('printed')) deed = `affiche ${quote(output.slice(0, LONGEST))}`;
  if (place.startsWith('given')) deed = `laisse ${written(reading!.answer.value, LONGEST)} dans son argument`;
  return `${subject} ${deed}${reading ? ` : ${reading.fault}` : '.'}`;
}

function shortestPath(subject: Subject): number[] {
  const { graph, start, goal } = subject.problem;
  const { costs } = subject;
  const leadsTo = (u: number, v: number): boolean =>
    subject.neighbours(u).includes(v) && sameCost(costs[u] + pathCost(graph, [u, v]), costs[v]);
  const path = [goal];
  while (path[0] !== start) path.unshift(subject.reachable.find((u) => leadsTo(u, path[0]))!);
  return path;
}

/** One right answer, with the vertices written as the code knows them. */
export function expectation({ subject, form, wrongCost }: Trial, task: Task): string {
  const keys = keysOf(subject, form).map(valueOfKey);
  const list = (vertices: number[]): string => written(listOf(vertices.map((vertex) => keys[vertex])));
  const { goal } = subject.problem;
  if (task === 'largeur' || task === 'profondeur')
    return `un ordre de parcours en ${task}, comme ${list(someOrder(subject, task))}.`;
  if (goal === NONE) {
    const items = subject.reachable.map((vertex): [Value, Value] => [keys[vertex], subject.costs[vertex]]);
    return `les distances ${written({ kind: 'dict', items, more: 0 })}.`;
  }
  if (subject.hops[goal] === Infinity) return 'None, car l’arrivée est inaccessible.';
  if (task === 'distances') return `la distance ${formatNumber(subject.costs[goal])}.`;
  if (wrongCost) return `le même chemin, avec le coût ${formatNumber(wrongCost.actual)}.`;
  return `un ${task === 'chemin' ? '' : 'plus court '}chemin, comme ${list(shortestPath(subject))}.`;
}

/** The step, from 0, that explores a vertex out of turn. Without one, the end shows the fault best. */
export function firstWrongStep(trial: Trial, task: Task): number | undefined {
  const { subject, explored, sightings, seen } = trial;
  const isUnweighted = task !== 'chemin' && !subject.problem.graph.weighted;
  // A search that a heuristic guides may leave the order of distances and still be right.
  const rule =
    task === 'profondeur' ? task : isUnweighted && subject.problem.goal === NONE ? 'largeur' : undefined;
  const fault = rule && prefixFault(subject, rule, explored);
  const outOfTurn = fault && sightings.all.find(({ vertex }) => vertex === explored[fault.index]);
  const repeat = seen.failure?.type === 'Stop' || task === 'largeur' ? firstRepeat(trial) : undefined;
  const steps = [outOfTurn, repeat].flatMap((sighting) => (sighting ? sighting.step - 1 : []));
  const hasCrashed = seen.failure && seen.failure.type !== 'Stop';
  return steps.length > 0 && !hasCrashed ? Math.min(...steps) : undefined;
}
