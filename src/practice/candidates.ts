// Random instances like a given one, small enough to be run by hand.
import { bellmanFord } from '../algorithms/shared/shortest-cost.ts';
import { clamp } from '../core/clamp.ts';
import { DrawnGraph } from '../core/drawn-graph.ts';
import { FREE, WALL } from '../core/grid.ts';
import {
  NONE,
  type Arc,
  type GraphInput,
  type GridInput,
  type Input,
  type MazeInput,
} from '../core/input.ts';
import { mazeCorners, wallCount } from '../core/maze.ts';
import { chance, type Random } from '../core/random.ts';
import { randomStructure } from '../notation/random-graph.ts';

const usesWeights = (algo: string): boolean => ['dijkstra', 'a-etoile', 'glouton'].includes(algo);

/** Distances to the goal over lighter edges: such an estimate is admissible and monotone. */
function estimatesFor({ labels, adjacency, goal }: GraphInput, random: Random): number[] {
  const reversed = labels.map((): Arc[] => []);
  adjacency.forEach((arcs, from) => {
    for (const { to, weight } of arcs)
      reversed[to].push({ to: from, weight: Math.max(1, weight - random(4)) });
  });
  const distances = [...bellmanFord(new DrawnGraph({ labels, adjacency: reversed, directed: true }), goal)];
  const farthest = Math.max(...distances.filter(Number.isFinite));
  return distances.map((distance) => Math.min(distance, farthest));
}

/** Not laid out yet, which costs more than judging it. */
function graphLike(model: GraphInput, algo: string, random: Random): GraphInput {
  const order = clamp(model.labels.length, 6, 8);
  const { directed } = model;
  const draw = { order, probability: (directed ? 2.2 : 2.8) / (order - 1), seed: random(2 ** 31) };
  const drawn = randomStructure(draw, { directed, weighted: model.weighted || usesWeights(algo) });
  const numbered = model.labels.every((label) => /^\d+$/.test(label));
  const graph: GraphInput = {
    ...drawn,
    kind: 'graph',
    labels: numbered ? drawn.labels : [...'ABCDEFGH'.slice(0, order)],
    goal: model.goal === NONE ? NONE : order - 1,
    positions: [],
  };
  return (algo === 'a-etoile' || algo === 'glouton' || model.estimates) && graph.goal !== NONE
    ? { ...graph, estimates: estimatesFor(graph, random) }
    : graph;
}

function gridLike(model: GridInput, algo: string, random: Random): GridInput {
  const [columns, rows] = [clamp(model.columns, 5, 7), clamp(model.rows, 4, 5)];
  const start = random(rows) * columns + random(2);
  const goal = model.goal === NONE ? NONE : random(rows) * columns + columns - 1 - random(2);
  // On flat ground, Dijkstra is a breadth-first search, and its mistakes cannot show.
  const kinds = model.cells.match(/\d/g) ?? (algo === 'dijkstra' ? ['3'] : []);
  const terrain = usesWeights(algo) ? [...new Set(kinds)] : [];
  const cells = Array.from({ length: columns * rows }, (_, cell) => {
    if (cell === start || cell === goal) return FREE;
    if (chance(random, 0.28)) return WALL;
    return terrain.length > 0 && chance(random, 0.3) ? terrain[random(terrain.length)] : FREE;
  });
  return { kind: 'grid', columns, rows, cells: cells.join(''), start, goal };
}

function mazeLike(model: MazeInput, random: Random): MazeInput {
  const size = { columns: clamp(model.columns, 4, 6), rows: clamp(model.rows, 4, 5) };
  const { start, goal } = mazeCorners(size);
  const loops = Math.min(model.loops, wallCount(size) >> 2);
  return {
    ...model,
    ...size,
    start,
    goal: model.goal === NONE ? NONE : goal,
    seed: random(2 ** 31),
    loops,
    toggled: [],
  };
}

export function instanceLike(model: Input, algo: string, random: Random): Input {
  if (model.kind === 'graph') return graphLike(model, algo, random);
  return model.kind === 'grid' ? gridLike(model, algo, random) : mazeLike(model, random);
}
