import { graphOf, searchProblem, type Library } from '../algorithms/pose.ts';
import { bellmanFord } from '../algorithms/shared/shortest-cost.ts';
import { formatNumber } from '../core/french.ts';
import { arcsFrom } from '../core/graph.ts';
import { hopsFrom } from '../core/hops.ts';
import { InputError } from '../core/input-error.ts';
import { NONE, type Input } from '../core/input.ts';
import type { Problem } from '../core/problem.ts';
import type { Settings } from '../core/settings.ts';
import { MAX_TRACED_CELLS } from './largest-input.ts';
import type { Key } from './protocol.ts';

/** What code is run on: an input, with the problem that it poses. */
export class Subject {
  readonly input: Input;
  readonly problem: Problem;
  private known: { hops?: number[]; costs?: Float64Array } = {};

  constructor(input: Input, library: Library, settings: Omit<Settings, 'algo'> = {}) {
    if (input.kind !== 'graph' && input.rows * input.columns > MAX_TRACED_CELLS) {
      throw new InputError({
        found: `Python ne s’exécute pas sur plus de ${formatNumber(MAX_TRACED_CELLS)} cases.`,
        fix: 'Choisissez une taille plus petite.',
      });
    }
    this.input = input;
    this.problem = searchProblem(input, settings, graphOf(input, settings, library));
  }

  /** The number of edges from the start to each vertex; Infinity without a path. */
  get hops(): number[] {
    return (this.known.hops ??= hopsOf(this.problem));
  }

  get costs(): ArrayLike<number> {
    const { graph, start } = this.problem;
    return graph.weighted ? (this.known.costs ??= bellmanFord(graph, start)) : this.hops;
  }

  /** Whether there is a goal, and no path to it. */
  get isCutOff(): boolean {
    return this.hops[this.problem.goal] === Infinity;
  }

  get reachable(): number[] {
    return [...this.hops.keys()].filter((vertex) => this.hops[vertex] < Infinity);
  }

  neighbours(vertex: number): number[] {
    return arcsFrom(this.problem.graph, vertex).map(({ to }) => to);
  }

  label(vertex: number): string {
    return this.problem.graph.label(vertex);
  }

  /** The same subject, whose messages call the vertices what the code does. */
  namedBy(keys: Key[]): Subject {
    const label = (vertex: number): string => {
      const key = keys[vertex];
      return Array.isArray(key) ? `(${key.join(',\u202f')})` : String(key);
    };
    return Object.assign(Object.create(this) as Subject, { label });
  }
}

function hopsOf({ graph, start }: Problem): number[] {
  const neighbours = Array.from({ length: graph.order }, (_, u) => arcsFrom(graph, u).map(({ to }) => to));
  return start === NONE ? neighbours.map(() => Infinity) : hopsFrom(neighbours, start);
}
