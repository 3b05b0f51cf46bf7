import type { Library } from '../../algorithms/pose.ts';
import type { Input } from '../../core/input.ts';
import { layOut } from '../../notation/layout.ts';
import { shrink } from '../../practice/shrink.ts';
import { chooseForm } from '../choose-form.ts';
import { formsFor, type FormName } from '../forms.ts';
import type { Execute, Program } from '../protocol.ts';
import { recordingOf } from '../record.ts';
import type { Recording } from '../recording.ts';
import { Subject } from '../subject.ts';
import { tryOut, type Manner, type Trial } from '../trial.ts';
import { casesLike, withEstimates } from './cases.ts';
import { isRight, judge, rightReadings } from './judge.ts';
import { diagnose, type Mistake } from './mistakes.ts';
import { expectation, firstWrongStep, likeliestReading, observation, typeset } from './report.ts';
import { withWeightsTimes, wrongCost } from './stated-cost.ts';
import { asksForOrder, asksForPath, uses, type Task } from './task.ts';

export interface Exercise {
  task: Task;
  /** The figure's input, whose kind the test inputs share. */
  model: Input;
  form?: FormName;
}

export interface Counterexample {
  input: Input;
  recording: Recording;
  step?: number;
  /** What the code did, and what is wrong with that. */
  found: string;
  expected: string;
  mistake?: Mistake;
}

export interface Verdict {
  tried: number;
  /** The form in which the code was judged. */
  form: FormName;
  counterexample?: Counterexample;
}

const PROBE_LINES = 2000;
const MOST_STOPPED = 4;

/** Room for cubic algorithms, yet little enough for an endless loop to show at once. */
function lineLimit(order: number): number {
  return Math.min(200_000, 3000 + 100 * order ** 3);
}

function withoutWeights(model: Input): Input {
  if (model.kind === 'graph') return { ...model, weighted: false };
  return model.kind === 'grid' ? { ...model, cells: model.cells.replace(/\d/g, '.') } : model;
}

/** Under the names that the code gave to its vertices. */
function drawable({ subject }: Trial): Input {
  if (subject.input.kind !== 'graph') return subject.input;
  const graph = { ...subject.input, labels: subject.input.labels.map((_, vertex) => subject.label(vertex)) };
  return { ...graph, positions: layOut(graph) };
}

export function check(execute: Execute, program: Program, exercise: Exercise, library: Library): Verdict {
  const { task } = exercise;
  const model = asksForOrder(task) ? withoutWeights(exercise.model) : exercise.model;
  const withGoal = asksForPath(task) || (task === 'distances' && uses(program.call, 't'));
  const cases = casesLike(model, withGoal);
  const forms = exercise.form ? [exercise.form] : formsFor(model, program.code);
  const passes = (trial: Trial): boolean => isRight(judge(trial, task));
  // Marks are only as good as the order that was seen.
  const passesUnseen = (trial: Trial): boolean =>
    isRight(judge(trial, task).filter(({ name }) => !name.endsWith('marks')));

  function run(input: Input, form: FormName, manner: Partial<Manner>, python = execute): Trial[] {
    const isGuided = input.kind === 'graph' && uses(program.call, 'h');
    const subject = new Subject(isGuided ? withEstimates(input) : input, library);
    const trials = tryOut(python, program, subject, form, {
      lineLimit: lineLimit(subject.hops.length),
      checked: true,
      ...manner,
    });
    if (!subject.isCutOff || trials.every(({ seen }) => seen.returned !== null || seen.printed.length === 0))
      return trials;
    // The goal of the second case can always be reached.
    const [usual] = run(cases[1], form, { plain: manner.plain ?? false });
    // From code that usually returns something, None does say that there is no path.
    const usualReadings = usual.seen.returned === null ? rightReadings(usual, task) : [];
    return trials.map((trial) => ({ ...trial, usualReadings }));
  }

  function attempt(input: Input, form: FormName, manner: Partial<Manner> = {}): Trial[] {
    const trials = run(input, form, manner);
    if (!asksForPath(task)) return trials;
    const scaled: Record<number, Trial[]> = {};
    const times = (factor: number): Trial[] =>
      (scaled[factor] ??= run(input, form, { ...manner, traced: false }, withWeightsTimes(factor, execute)));
    return trials.map((trial, call) => ({
      ...trial,
      wrongCost: wrongCost(trial, task !== 'chemin', (factor) => times(factor)[call]),
    }));
  }

  const probes = [1, 2, 24, 25, 26, 27].map((index) => cases[index]);
  const form = chooseForm(
    program.code,
    forms,
    (each) => probes.flatMap((input) => run(input, each, { lineLimit: PROBE_LINES })),
    passes,
  );
  const fails = (input: Input): boolean => !attempt(input, form, { calls: 2 }).every(passes);
  // A fault on a path says more than one on its absence, where a debugging print can pass for a path.
  const hasPath = (input: Input): boolean => !new Subject(input, library).isCutOff;
  const withPath = cases.filter(hasPath);
  const failing = withPath.find(fails) ?? cases.find((input) => !withPath.includes(input) && fails(input));
  if (!failing) return { tried: cases.length, form };

  // Code that is right in any form is right, and so is code that only fails because its graph is watched.
  const isRightIn = (other: FormName, plain: boolean): boolean =>
    [failing, ...cases].every((input) =>
      attempt(input, other, { calls: 2, plain }).every(plain ? passesUnseen : passes),
    );
  const rightForm = forms.find((other) => isRightIn(other, false) || isRightIn(other, true));
  if (rightForm) return { tried: cases.length, form: rightForm };

  const keepsPath = withPath.includes(failing);
  const failsAlike = (input: Input): boolean => (!keepsPath || hasPath(input)) && fails(input);
  const smallest = failing.kind === 'maze' ? failing : shrink(failing, failsAlike);
  const secondCall = passes(attempt(smallest, form)[0]);
  const trial = attempt(smallest, form, { calls: secondCall ? 2 : 1, traced: true }).at(-1)!;
  const others = survey(cases, (input) => attempt(input, form)[0]);
  const right = others.filter(passes);
  const wrong = others.filter((each) => !right.includes(each));
  const reading = likeliestReading(trial, task, others);
  return {
    tried: cases.indexOf(failing) + 1,
    form,
    counterexample: {
      input: drawable(trial),
      recording: recordingOf(trial, program),
      step: firstWrongStep(trial, task),
      found: typeset(observation(trial, reading, secondCall)),
      expected: typeset(expectation(trial, task)),
      mistake: diagnose({
        task,
        trial,
        reason: reading?.fault,
        secondCall,
        hasEstimate: uses(program.call, 'h'),
        right,
        wrong,
      }),
    },
  };
}

/** Runs the cases in turn, but not past a few endless runs, which are slow and tell nothing more. */
function survey(cases: Input[], run: (input: Input) => Trial): Trial[] {
  const trials: Trial[] = [];
  for (const input of cases) {
    trials.push(run(input));
    if (trials.filter(({ seen }) => seen.failure?.type === 'Stop').length === MOST_STOPPED) break;
  }
  return trials;
}
