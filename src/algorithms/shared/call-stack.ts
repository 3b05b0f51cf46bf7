import { NONE } from '../../core/input.ts';
import { Mark, type State } from '../../core/state.ts';
import type { ListPanel, Scene } from '../algorithm.ts';

export function descend(state: State, vertex: number, parent: number): void {
  state.visit(vertex, Mark.waiting);
  state.link(vertex, parent);
  state.list('pile').push(vertex);
}

export function backUp(state: State): void {
  const stack = state.list('pile');
  state.marks[stack.pop()] = Mark.done;
  state.current = stack.length > 0 ? stack.last : NONE;
}

export function stackPanel({ state }: Scene): ListPanel[] {
  return [{ label: 'pile', shape: 'stack', vertices: state.list('pile').view() }];
}
