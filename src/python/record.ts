import { chooseForm } from './choose-form.ts';
import { formsFor, type FormName } from './forms.ts';
import type { Execute, Observation, Program } from './protocol.ts';
import type { Sightings } from './sightings.ts';
import type { Subject } from './subject.ts';
import { tryOut, type Trial } from './trial.ts';

const LINE_LIMIT = 1_000_000;

/** All that an animation needs, as JSON. */
export interface Recording extends Pick<Observation, 'steps' | 'truncated' | 'returned' | 'failure'> {
  form: FormName;
  sightings: Sightings;
  printed: [step: number, text: string][];
}

export function recordingOf({ form, sightings, seen }: Trial): Recording {
  const { steps, truncated, returned, failure } = seen;
  const printed = seen.printed.map(({ step, text }): [number, string] => [step, text]);
  return { form, sightings, steps, truncated, returned, failure, printed };
}

/** Runs a program on an input, in the given form or else the one that it expects. */
export function record(execute: Execute, program: Program, subject: Subject, form?: FormName): Recording {
  const lineLimit = Math.min(60_000, 5000 + 500 * subject.problem.graph.order);
  const chosen =
    form ?? chooseForm(formsFor(subject.input), (each) => tryOut(execute, program, subject, each, { lineLimit }));
  return recordingOf(tryOut(execute, program, subject, chosen, { lineLimit: LINE_LIMIT, traced: true })[0]);
}
