// What a figure works on. Inputs are immutable JSON, so the same value serves the build, the page,
// workers, undo and links.

export const MAX_VERTICES = 500;
export const MAX_WEIGHT = 1e12;
export const MAX_CELLS = 2_000_000;

/** Stands for "no vertex": an absent start, goal or parent. */
export const NONE = -1;

export interface Point {
  x: number;
  y: number;
}

export interface Arc {
  to: number;
  weight: number;
}

export interface RandomDraw {
  order: number;
  probability: number;
  seed: number;
}

interface Ends {
  start: number;
  goal: number;
}

export interface GraphInput extends Ends {
  kind: 'graph';
  labels: string[];
  /** Each vertex's arcs in visiting order. An undirected edge is listed from both ends, a loop once. */
  adjacency: Arc[][];
  directed: boolean;
  /** When false, every weight is 1 and none is drawn. */
  weighted: boolean;
  /** Vertex centres, within `frameFor(labels)`. */
  positions: Point[];
  /** The heuristic, vertex by vertex. */
  estimates?: number[];
  /** How the graph was drawn, when it is random. */
  draw?: RandomDraw;
}

/** The cell in column x and row y, from the top left, is vertex `y * columns + x`. */
export interface Size {
  columns: number;
  rows: number;
}

export interface GridInput extends Ends, Size {
  kind: 'grid';
  /** One character per cell, row after row: `#` a wall, `.` cost 1, or `2` to `9`. */
  cells: string;
}

export interface MazeInput extends Ends, Size {
  kind: 'maze';
  seed: number;
  /** The name of the algorithm that carves it. */
  generator: string;
  /** How many more walls are opened at random once it is carved. */
  loops: number;
  /** Walls that the reader then opened or closed, as edge numbers of `Maze`. */
  toggled: number[];
}

export type Input = GraphInput | GridInput | MazeInput;
