import { DrawnGraph } from '../core/drawn-graph.ts';
import type { Graph } from '../core/graph.ts';
import { Grid } from '../core/grid.ts';
import { heuristicFor, ZERO } from '../core/heuristic.ts';
import { NONE, type Input, type MazeInput } from '../core/input.ts';
import { Maze, mazeCorners } from '../core/maze.ts';
import type { Problem } from '../core/problem.ts';
import { seededRandom } from '../core/random.ts';
import type { Settings } from '../core/settings.ts';
import { EdgeMark } from '../core/state.ts';
import type { Algorithm } from './algorithm.ts';
import { finalState } from './run.ts';

/** Finds an algorithm that is already loaded. */
export type Library = (name: string) => Algorithm;

// Carving, opening loops and solving each draw their own numbers, or a solver would retrace the carving.
const LOOPS_STREAM = 0x5bd1e995;
const SOLVING_STREAM = 0x27d4eb2f;

/** The names that a library must hold for these lanes to run. */
export function algorithmsNeeded(input: Input, lanes: Settings[]): string[] {
  return [
    ...new Set([...lanes.map(({ algo }) => algo), ...(input.kind === 'maze' ? [input.generator] : [])]),
  ];
}

/** Turns what a figure holds into what an algorithm is given. Pass the `graph` if it is already built. */
export function pose(input: Input, settings: Settings, library: Library, graph?: Graph): Problem {
  if (input.kind === 'maze' && library(settings.algo).family === 'generator') return carvingProblem(input);
  return searchProblem(input, settings, graph ?? graphOf(input, settings, library));
}

export function searchProblem(input: Input, settings: Omit<Settings, 'algo'>, graph: Graph): Problem {
  return {
    graph,
    start: input.start,
    goal: input.goal,
    heuristic: heuristicFor(input, settings),
    weight: settings.weight ?? 1,
    allowNegative: settings.allowNegative ?? false,
    seed: input.kind === 'maze' ? input.seed ^ SOLVING_STREAM : undefined,
    choices: {},
  };
}

export function graphOf(input: Input, { diagonals }: Pick<Settings, 'diagonals'>, library: Library): Graph {
  if (input.kind === 'graph') return new DrawnGraph(input);
  if (input.kind === 'grid') return new Grid(input, diagonals);
  const maze = perfectMaze(input, library(input.generator)).withLoops(
    input.loops,
    seededRandom(input.seed ^ LOOPS_STREAM),
  );
  for (const edge of input.toggled) maze.passages[edge] ^= 1;
  return maze;
}

function carvingProblem(input: MazeInput): Problem {
  const { start } = mazeCorners(input);
  const graph = new Maze(input);
  return {
    graph,
    start,
    goal: NONE,
    heuristic: ZERO,
    weight: 1,
    allowNegative: false,
    seed: input.seed,
    choices: {},
  };
}

// Moving the start or opening a wall must not carve the maze again.
const lastCarved = new WeakMap<Algorithm, { key: string; maze: Maze }>();

/** A maze is the tree that its generator's trace leaves behind, so the two can never disagree. */
function perfectMaze(input: MazeInput, generator: Algorithm): Maze {
  const key = [input.columns, input.rows, input.seed].join();
  const known = lastCarved.get(generator);
  if (known?.key === key) return known.maze;
  const { edges } = finalState(generator, carvingProblem(input));
  const maze = new Maze(
    input,
    edges.map((mark) => Number(mark === EdgeMark.tree)),
  );
  lastCarved.set(generator, { key, maze });
  return maze;
}
