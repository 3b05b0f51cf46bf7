import type { Result } from '../algorithms/algorithm.ts';
import { listed } from '../algorithms/shared/search-result.ts';
import { formatNumber } from '../core/french.ts';
import { pathCost } from '../core/graph.ts';
import { NONE } from '../core/input.ts';
import { otherAnswers, returnedAnswers } from './check/answers.ts';
import { pathFault } from './check/rules.ts';
import { asSequence } from './check/shapes.ts';
import { uses } from './check/task.ts';
import { chooseForm } from './choose-form.ts';
import { explain } from './explain.ts';
import { FORMS, formsFor, type FormName } from './forms.ts';
import { narrate } from './narrate.ts';
import type { Execute, Program, Step } from './protocol.ts';
import type { Frame, Recording } from './recording.ts';
import type { Subject } from './subject.ts';
import { tryOut, type Trial } from './trial.ts';
import { pieces, written, type Piece, type VertexAt } from './values.ts';
import { vertexPlaces } from './vertex-places.ts';

const LINE_LIMIT = 1_000_000;

function resultOf(trial: Trial, call: string): Result {
  const { subject, seen, explored } = trial;
  const { graph, goal } = subject.problem;
  const result = (headline: string, ...remarks: string[]): Result => ({
    headline,
    remarks: remarks.map((text) => ({ text })),
    explored: explored.length,
  });
  if (seen.failure) return result(seen.failure.line > 0 ? `Arrêt à la ligne ${seen.failure.line}` : 'Arrêt');
  const path = [...returnedAnswers(trial), ...(seen.returned === null ? otherAnswers(trial) : [])]
    .map(({ value }) => asSequence(value, trial))
    .find((each) => each && goal !== NONE && !pathFault(subject, each, false));
  if (path) {
    const cost = pathCost(graph, path);
    return { ...result(`Chemin de coût ${formatNumber(cost)}`), path, cost };
  }
  const returned = written(seen.returned, 80);
  if (explored.length === 0 || uses(call, 't')) return result(`Valeur renvoyée\u00a0: ${returned}`);
  const remarks = seen.returned === null ? [] : [`valeur renvoyée\u00a0: ${returned}`];
  return result(`Ordre de visite\u00a0: ${listed(graph, explored)}`, ...remarks);
}

function callOf({ call, given = [] }: Step, vertexAt: VertexAt): Piece[] | undefined {
  const parts = given.flatMap(([name, value]) => [', ', ...pieces(value, vertexAt, name)]).slice(1);
  return call === undefined ? undefined : [`${call}(`, ...parts, ')'];
}

export function recordingOf(trial: Trial, { code, call }: Program): Recording {
  const { form, sightings, seen } = trial;
  const { steps, failure } = seen;
  const lines = code.split(/\r\n?|\n/);
  const vertexAt = vertexPlaces(trial);
  // What happens before the first step joins it.
  const byStep = <T extends { step: number }>(all: T[]): Map<number, T[]> =>
    Map.groupBy(all, ({ step }) => Math.max(0, step - 1));
  const [read, printed] = [byStep(sightings.all), byStep(seen.printed)];
  const observed = (index: number): Pick<Frame, 'reads' | 'printed'> => ({
    reads: read.get(index)?.map(({ vertex, neighbour }) => [vertex, neighbour]),
    printed: printed
      .get(index)
      ?.map(({ text }) => text)
      .join(''),
  });
  const frames = steps.map((step, index): Frame => {
    const { line, depth } = step;
    const { reads, printed } = observed(index);
    const moment = { step, next: steps[index + 1], sightings: read.get(index) ?? [], printed };
    const changes = step.changes.map(([name, value]): [string, Piece[]?] =>
      value === undefined ? [name] : [name, pieces(value, vertexAt, name)],
    );
    return {
      line,
      depth,
      sentence: narrate(trial, moment, lines),
      call: callOf(step, vertexAt),
      changes,
      reads,
      printed,
    };
  });
  const cut = `Seules les ${formatNumber(steps.length)} premières étapes sont détaillées.`;
  frames.push({
    line: failure?.line ?? 0,
    depth: failure ? (steps.at(-1)?.depth ?? 0) : 0,
    sentence: seen.truncated ? [cut] : [],
    ...observed(steps.length),
  });
  const mishap = failure && { line: failure.line, ...explain(failure) };
  return {
    form,
    formTitle: FORMS[form].title,
    explores: sightings.explores,
    frames,
    result: resultOf(trial, call),
    mishap,
  };
}

/** Runs a program on an input, in the given form or else the one that it expects. */
export function record(execute: Execute, program: Program, subject: Subject, form?: FormName): Recording {
  const probe = { lineLimit: Math.min(40_000, 2000 + 200 * subject.problem.graph.order) };
  const forms = form ? [form] : formsFor(subject.input, program.code);
  const chosen = chooseForm(program.code, forms, (each) => tryOut(execute, program, subject, each, probe));
  const [trial] = tryOut(execute, program, subject, chosen, { lineLimit: LINE_LIMIT, traced: true });
  return recordingOf(trial, program);
}
