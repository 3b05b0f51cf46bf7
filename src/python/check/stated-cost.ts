// A number returned beside a path may be its cost, or a count of edges, cells or vertices explored.
// Only a cost follows the weights: when they are all multiplied, the search is the same and so is any count.
import { sameCost } from '../../core/cost.ts';
import { pathCost } from '../../core/graph.ts';
import type { Execute } from '../protocol.ts';
import type { Trial } from '../trial.ts';
import { numberOf } from '../values.ts';
import { returnedAnswers, type Answer } from './answers.ts';
import { pathFault } from './rules.ts';
import { asSequence } from './shapes.ts';

export function withWeightsTimes(factor: number, execute: Execute): Execute {
  return ({ graph, ...job }) =>
    execute({
      ...job,
      graph: {
        ...graph,
        arcs: graph.arcs.map((around) => around.map(([to, weight]) => [to, factor * weight])),
        estimates: graph.estimates.map((estimate) => factor * estimate),
      },
    });
}

function partsOf(trial: Trial): Answer[] {
  return returnedAnswers(trial).filter(({ place }) => /^returned\.\d/.test(place));
}

/** Code with an estimate of its own may search differently on other weights, and then its counts change too. */
function searchesAlike(a: Trial, b: Trial): boolean {
  const rows = ({ seen }: Trial): string => seen.reads.map(([, , vertex]) => vertex).join();
  return rows(a) === rows(b);
}

/** `again` repeats the trial with every weight multiplied by a factor. */
export function wrongCost(
  trial: Trial,
  shortest: boolean,
  again: (factor: number) => Trial | undefined,
): Trial['wrongCost'] {
  const { subject } = trial;
  const parts = partsOf(trial);
  const path = parts
    .map(({ value }) => asSequence(value, trial))
    .find((each) => each && !pathFault(subject, each, shortest));
  if (!path) return undefined;
  const actual = pathCost(subject.problem.graph, path);
  const numbers = parts.flatMap(({ place, value }) => {
    const stated = numberOf(value);
    return stated === undefined ? [] : { place, value, stated };
  });
  if (numbers.some(({ stated }) => sameCost(stated, actual))) return undefined;

  const found = numbers.find(({ place, stated }) => {
    const growth = (factor: number): number => {
      const other = again(factor);
      const part =
        other && searchesAlike(trial, other) && partsOf(other).find((each) => each.place === place);
      return part ? (numberOf(part.value) ?? NaN) - stated : NaN;
    };
    if (stated === Infinity) return true;
    // A duration changes at each run, but not in step with the weights.
    const step = growth(2);
    return Math.abs(step) >= 1 && sameCost(growth(8), 7 * step);
  });
  return found && { stated: found.value, actual };
}
