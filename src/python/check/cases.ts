// The inputs that code is tried on. They are of the exercise's own kind, so that nothing is asked that its figure hides.
import { bellmanFord } from '../../algorithms/shared/shortest-cost.ts';
import { DrawnGraph } from '../../core/drawn-graph.ts';
import { FREE, WALL } from '../../core/grid.ts';
import {
  NONE,
  type Arc,
  type GraphInput,
  type GridInput,
  type Input,
  type MazeInput,
} from '../../core/input.ts';
import { wallCount } from '../../core/maze.ts';
import { chance, seededRandom, type Random } from '../../core/random.ts';
import { GRID_TRAPS, MAZE_TRAPS, TERRAIN_TRAPS, WEIGHTED_TRAPS } from './traps.ts';

const SEED = 1;

function labelsLike({ labels }: GraphInput, order: number): string[] {
  const first = labels.every((label) => /^\d+$/.test(label)) ? Number(!labels.includes('0')) : undefined;
  return Array.from({ length: order }, (_, i) =>
    first === undefined ? String.fromCharCode(65 + i) : `${first + i}`,
  );
}

function graphs(model: GraphInput, random: Random): GraphInput[] {
  const { directed, weighted } = model;
  /** `edge` tells whether there is one, or gives its weight. */
  const graph = (
    order: number,
    edge: (u: number, v: number) => boolean | number,
    ends?: number[],
  ): GraphInput => {
    const labels = labelsLike(model, order);
    const adjacency = labels.map((): Arc[] => []);
    for (const u of labels.keys()) {
      for (let v = directed ? 0 : u; v < order; v++) {
        const wanted = u !== v && edge(u, v);
        if (!wanted) continue;
        const weight = !weighted ? 1 : wanted === true ? 1 + random(3) * random(5) : wanted;
        adjacency[u].push({ to: v, weight });
        if (!directed) adjacency[v].push({ to: u, weight });
      }
    }
    const [start, goal] = ends ?? [random(order), random(order)];
    const positions = labels.map(() => ({ x: 0, y: 0 }));
    return { kind: 'graph', labels, adjacency, directed, weighted, positions, start, goal };
  };
  const drawn = (order: number, count: number): GraphInput[] =>
    Array.from({ length: count }, (_, i) => graph(order, () => chance(random, [0.3, 0.45, 0.6][i % 3])));
  const trap = (weights: Record<string, number>): GraphInput => {
    const last = Math.max(...Object.keys(weights).map((edge) => Number(edge.split('-')[1])));
    return graph(last + 1, (u, v) => weights[`${u}-${v}`] ?? false, [0, last]);
  };
  return [
    graph(2, () => true, [0, 1]),
    graph(3, (u, v) => v === u + 1, [0, 2]),
    graph(3, () => true, [2, 0]),
    graph(1, () => false),
    graph(2, () => false, [0, 1]),
    ...[drawn(4, 18), drawn(5, 24), drawn(6, 30), drawn(7, 12), drawn(8, 12)].flat(),
    graph(12, (u, v) => v === u + 1, [0, 11]),
    ...(weighted ? WEIGHTED_TRAPS.map(trap) : []),
  ];
}

function grids(model: GridInput, random: Random): GridInput[] {
  const hasTerrain = /[2-9]/.test(model.cells);
  const grounds = hasTerrain ? '...259' : FREE;
  const grid = (columns: number, rows: number, walls: number): GridInput => {
    const [start, goal] = [random(columns * rows), random(columns * rows)];
    const cells = Array.from({ length: columns * rows }, (_, cell) => {
      if (cell === start || cell === goal) return FREE;
      return chance(random, walls) ? WALL : grounds[random(grounds.length)];
    });
    return { kind: 'grid', columns, rows, cells: cells.join(''), start, goal };
  };
  const drawn = (columns: number, rows: number, count: number): GridInput[] =>
    Array.from({ length: count }, (_, i) => (i % 2 ? grid(columns, rows, 0.3) : grid(rows, columns, 0.2)));
  const fixed = (map: string): GridInput => {
    const [rows, cells] = [map.split('/'), map.replaceAll('/', '')];
    const ends = { start: cells.indexOf('D'), goal: cells.indexOf('A') };
    return {
      kind: 'grid',
      columns: rows[0].length,
      rows: rows.length,
      cells: cells.replace(/[DA]/g, FREE),
      ...ends,
    };
  };
  return [
    ...['DA', 'D./.A', 'A./../.D', 'D#A', 'D/#/A'].map(fixed),
    grid(1, 1, 0),
    ...[drawn(3, 2, 10), drawn(3, 3, 14), drawn(4, 3, 20), drawn(5, 4, 16)].flat(),
    ...[...(hasTerrain ? TERRAIN_TRAPS : []), ...GRID_TRAPS].map(fixed),
    ...drawn(6, 5, 6),
  ];
}

function mazes(model: MazeInput, random: Random): MazeInput[] {
  const isPerfect = model.loops === 0 && model.toggled.length === 0;
  const sizes = [
    [2, 1],
    [1, 1],
    [1, 3],
    ...[
      [2, 2],
      [3, 2],
      [2, 3],
      [3, 3],
      [4, 3],
      [4, 5],
    ].flatMap((size) => Array(11).fill(size)),
  ];
  // The first ones are crossed from corner to corner, which makes plainer counterexamples.
  const drawn = sizes.map(([columns, rows], index) => ({
    ...model,
    columns,
    rows,
    seed: random(1000),
    loops: isPerfect ? 0 : random(1 + (columns - 1) * (rows - 1)),
    toggled: [],
    start: index < 4 ? 0 : random(columns * rows),
    goal: index < 4 ? columns * rows - 1 : random(columns * rows),
  }));
  const traps = isPerfect ? [] : MAZE_TRAPS.map((trap) => ({ ...model, ...trap, loops: wallCount(trap) }));
  return [...drawn, ...traps];
}

/** Always the same inputs, the smallest first. */
export function casesLike(model: Input, withGoal: boolean): Input[] {
  const random = seededRandom(SEED);
  const cases: Input[] =
    model.kind === 'graph'
      ? graphs(model, random)
      : model.kind === 'grid'
        ? grids(model, random)
        : mazes(model, random);
  return withGoal ? cases : cases.map((input) => ({ ...input, goal: NONE }));
}

/** The true cost left to the goal: a monotone heuristic, and the one that punishes any inflation most. */
export function withEstimates(input: GraphInput): GraphInput {
  const graph = new DrawnGraph(input);
  const costs = input.labels.map((_, vertex) => bellmanFord(graph, vertex)[input.goal] ?? 0);
  const beyond = 1 + Math.max(...costs.filter(Number.isFinite));
  return { ...input, estimates: costs.map((cost) => Math.min(cost, beyond)) };
}
