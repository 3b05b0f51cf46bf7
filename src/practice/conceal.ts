import type { Algorithm } from '../algorithms/algorithm.ts';
import type { Input } from '../core/input.ts';
import { Mark } from '../core/state.ts';

/** The algorithm as an exercise draws it: a waiting vertex shows the terms of its priority, never the priority. */
export function concealed(algorithm: Algorithm, kind: Input['kind']): Algorithm {
  const terms = Object.entries(algorithm.measures ?? {});
  const [name, priority] = terms.pop() ?? [];
  if (!name || !priority) return algorithm;
  // A drawn graph has room for one number, and writes h by itself.
  if (kind === 'graph' && terms.length > 0)
    return { ...algorithm, measures: Object.fromEntries(terms.slice(0, 1)) };
  return {
    ...algorithm,
    measures: {
      ...Object.fromEntries(terms),
      [name]: (scene, vertex) => (scene.state.marks[vertex] === Mark.done ? priority(scene, vertex) : NaN),
    },
  };
}
