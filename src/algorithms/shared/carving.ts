import { counted } from '../../core/french.ts';
import type { Graph } from '../../core/graph.ts';
import { InputError } from '../../core/input-error.ts';
import { NONE } from '../../core/input.ts';
import { Maze } from '../../core/maze.ts';
import { EdgeMark } from '../../core/state.ts';
import type { EventType, Result, Scene } from '../algorithm.ts';
import { say } from '../sentence.ts';

export function latticeOf(graph: Graph): Maze {
  if (graph instanceof Maze) return graph;
  throw new InputError({
    found: 'Cet algorithme construit un labyrinthe.',
    fix: 'Utilisez-le dans la balise <Labyrinthe>.',
  });
}

export const carved: EventType = {
  apply(state) {
    state.current = NONE;
  },
  narrate: () => say`Toutes les cases sont reliées, sans aucun cycle.`,
};

export function mazeResult({ problem: { graph }, state }: Scene): Result {
  const maze = latticeOf(graph);
  const degree = new Uint8Array(graph.order);
  let passages = 0;
  for (let edge = 0; edge < state.edges.length; edge++) {
    if (state.edges[edge] !== EdgeMark.tree) continue;
    passages++;
    for (const cell of maze.ends(edge)) degree[cell]++;
  }
  const deadEnds = degree.filter((count) => count === 1).length;
  return {
    headline: `Labyrinthe parfait\u00a0: ${counted(passages, 'passage')}`,
    remarks: [{ text: counted(deadEnds, 'cul-de-sac', 'culs-de-sac') }],
    explored: graph.order,
  };
}
