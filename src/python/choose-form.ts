// No one object can be a list of neighbours and a matrix row at once, so the code is tried on each form in turn.
import { NONE } from '../core/input.ts';
import { isRight, judge } from './check/judge.ts';
import { asksForOrder, asksForPath, TASK_NAMES, type Task } from './check/task.ts';
import { FORMS, type FormName } from './forms.ts';
import type { Trial } from './trial.ts';

/** Judging an order takes cubic time. */
const MOST_JUDGED = 40;

/** How far the code went by legal moves. */
function progress({ subject, form, sightings }: Trial): number {
  const { input, problem } = subject;
  const read = [...new Set(sightings.all.map(({ vertex }) => vertex))];
  if (FORMS[form].row === 'cells' && input.kind === 'grid') {
    const isReached = (cell: number): boolean => subject.hops[cell] < Infinity;
    const touches = (cell: number, test: (other: number) => boolean): boolean =>
      test(cell) || subject.neighbours(cell).some(test);
    const startsRight = read.slice(0, 2).some((cell) => touches(cell, (other) => other === problem.start));
    // A count of cells would favour a reading of the array under which there are no walls.
    return startsRight ? 1 + Number(read.every((cell) => touches(cell, isReached))) : 0;
  }
  const within = new Set(read.slice(0, 1));
  for (const vertex of read)
    if (within.has(vertex)) for (const next of subject.neighbours(vertex)) within.add(next);
  return read.filter((vertex) => within.has(vertex)).length;
}

function solvesSomething(trial: Trial): boolean {
  const { hops, problem } = trial.subject;
  const fits = (task: Task): boolean =>
    asksForPath(task) ? hops[problem.goal] < Infinity : !asksForOrder(task) || hops.length <= MOST_JUDGED;
  const searches = new Set(trial.sightings.all.map(({ vertex }) => vertex)).size > 1;
  return (
    searches && problem.start !== NONE && TASK_NAMES.filter(fits).some((task) => isRight(judge(trial, task)))
  );
}

/** Compared item by item: solving, going far, not failing, failing late. */
function merit(trials: Trial[], solves: (trial: Trial) => boolean): number[] {
  const sum = (count: (trial: Trial) => number | boolean): number =>
    trials.reduce((total, trial) => total + Number(count(trial)), 0);
  const crashed = ({ seen }: Trial): boolean => seen.failure !== undefined && seen.failure.type !== 'Stop';
  return [sum(solves), sum(progress), -sum(crashed), sum((trial) => crashed(trial) && trial.seen.lines)];
}

const isArray = (form: FormName): boolean => FORMS[form].row === 'matrix' || FORMS[form].row === 'cells';

/** The numbers of a matrix pass for neighbours, so code that takes a row's items may get far on one by luck. */
function seeksPositions(code: string): boolean {
  const takesItems = /\bfor +[^\s,]+ +in +((sorted|reversed|list)\()?[\p{L}\d_.]+\[[^\]:]+\](?!\[)/u.test(
    code,
  );
  return !takesItems && /\b(range|enumerate|sommets)\b|\+=? *1\b/.test(code);
}

/** The form that the code makes most sense of. The earliest wins a tie. */
export function chooseForm(
  code: string,
  forms: FormName[],
  trialsIn: (form: FormName) => Trial[],
  solves: (trial: Trial) => boolean = solvesSomething,
): FormName {
  let best = { form: forms[0], merit: [-Infinity, -Infinity] };
  for (const form of forms.length > 1 ? forms : []) {
    // To code that runs without them, sets only bring another order of neighbours.
    if (FORMS[form].row === 'set' && best.merit[2] === 0) continue;
    const trials = trialsIn(form);
    const own = merit(trials, solves);
    const solvesAll = own[0] === trials.length;
    if (FORMS[form].row === 'matrix' && !solvesAll && !seeksPositions(code)) continue;
    // Arrays differ only by what their numbers mean. Elsewhere a wrong form crashes, and solving may be luck.
    const isTelling = isArray(form) && (isArray(best.form) || solvesAll);
    const gaps = own.map((value, i) => value - best.merit[i]).slice(isTelling ? 0 : 1);
    if ((gaps.find(Boolean) ?? 0) <= 0) continue;
    best = { form, merit: own };
    if (solvesAll) break;
  }
  return best.form;
}
