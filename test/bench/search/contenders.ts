import EasyStar from 'easystarjs';
import createGraph from 'ngraph.graph';
import ngraph from 'ngraph.path';
import PF from 'pathfinding';
import aStar from '../../../src/algorithms/a-etoile/index.ts';
import { pose } from '../../../src/algorithms/pose.ts';
import { pointOf } from '../../../src/core/cells.ts';
import { arcsFrom } from '../../../src/core/graph.ts';
import { Grid, WALL } from '../../../src/core/grid.ts';
import { DISTANCES, heuristicFor } from '../../../src/core/heuristic.ts';
import type { GridInput } from '../../../src/core/input.ts';
import { Trace } from '../../../src/core/trace.ts';

export interface Query {
  start: number;
  goal: number;
}

/** Only `search` is timed: neither reading the map nor resetting it, nor converting the answer to cells. */
interface Solver<Answer = never> {
  reset?(): void;
  search(query: Query): Answer;
  cells(answer: Answer): number[];
}

type Contender = (grid: GridInput, diagonals: boolean) => Solver;

function matrixOf({ columns, rows, cells }: GridInput): number[][] {
  return Array.from({ length: rows }, (_, y) =>
    Array.from({ length: columns }, (_, x) => Number(cells[y * columns + x] === WALL)),
  );
}

/** The A* of the lessons, recording a new trace on every search. */
export function ariane(grid: GridInput, diagonals: boolean) {
  const settings = { algo: 'a-etoile', diagonals };
  const problem = pose(grid, settings, () => aStar);
  return {
    search(query: Query) {
      const heuristic = heuristicFor({ ...grid, ...query }, settings);
      return aStar.run({ ...problem, ...query, heuristic }, new Trace()) as number[] | undefined;
    },
    cells: (path?: number[]) => path ?? [],
  };
}

const pathfinding: Contender = (grid, diagonals) => {
  const original = new PF.Grid(matrixOf(grid));
  const { OnlyWhenNoObstacles, Never } = PF.DiagonalMovement;
  const finder = new PF.AStarFinder({ diagonalMovement: diagonals ? OnlyWhenNoObstacles : Never });
  let copy = original;
  return {
    reset: () => void (copy = original.clone()),
    search({ start, goal }) {
      const [from, to] = [pointOf(grid, start), pointOf(grid, goal)];
      return finder.findPath(from.x, from.y, to.x, to.y, copy);
    },
    cells: (path) => path.map(([x, y]) => y * grid.columns + x),
  };
};

const easystarjs: Contender = (grid, diagonals) => {
  const finder = new EasyStar.js();
  finder.setGrid(matrixOf(grid));
  finder.setAcceptableTiles([0]);
  finder.enableSync();
  finder.disableCornerCutting();
  if (diagonals) finder.enableDiagonals();
  return {
    search({ start, goal }) {
      const [from, to] = [pointOf(grid, start), pointOf(grid, goal)];
      let answer;
      finder.findPath(from.x, from.y, to.x, to.y, (path) => (answer = path));
      finder.calculate();
      return answer;
    },
    cells: (path) => (path ?? []).map(({ x, y }) => y * grid.columns + x),
  };
};

function ngraphWith(method: 'aStar' | 'nba'): Contender {
  return (grid, diagonals) => {
    const moves = new Grid(grid, diagonals);
    const graph = createGraph();
    const free = [...moves.costs.keys()].filter((cell) => moves.costs[cell] > 0);
    for (const cell of free) graph.addNode(cell, pointOf(grid, cell));
    for (const cell of free)
      for (const { to, weight } of arcsFrom(moves, cell)) if (cell < to) graph.addLink(cell, to, weight);
    const { distance } = DISTANCES[diagonals ? 'octile' : 'manhattan'];
    const finder = ngraph[method](graph, {
      distance: (_from, _to, link) => link.data,
      heuristic: ({ data: a }, { data: b }) => distance(Math.abs(a.x - b.x), Math.abs(a.y - b.y)),
    });
    return {
      search: ({ start, goal }) => finder.find(start, goal),
      cells: (path) => path.map(({ id }) => id).reverse(),
    };
  };
}

export const CONTENDERS: Record<string, Contender> = {
  Ariane: ariane,
  pathfinding,
  easystarjs,
  'ngraph aStar': ngraphWith('aStar'),
  'ngraph nba': ngraphWith('nba'),
};
