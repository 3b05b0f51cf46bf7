// What an author's algorithm may import, as 'ariane-cours/algorithme'.
export { cheaper, sameCost } from '../core/cost.ts';
export { arcsFrom, Neighbours, type Graph } from '../core/graph.ts';
export { VertexHeap } from '../core/heap.ts';
export { InputError } from '../core/input-error.ts';
export { NONE } from '../core/input.ts';
export type { Problem } from '../core/problem.ts';
export { seededRandom } from '../core/random.ts';
export { EdgeMark, Mark, type State } from '../core/state.ts';
export type { Trace } from '../core/trace.ts';
export { defineAlgorithm, type Algorithm, type Result, type Scene } from './algorithm.ts';
export { say } from './sentence.ts';
