import * as fc from 'fast-check';
import { pose } from '../../src/algorithms/pose.ts';
import { record } from '../../src/algorithms/run.ts';
import { mazeCorners } from '../../src/core/maze.ts';
import { ALGORITHM_NAMES, library, loadAlgorithms } from '../../src/figures/library.ts';

await loadAlgorithms(ALGORITHM_NAMES);

export const SEEDED = { seed: 2027, numRuns: 200 };

export function run(input, settings) {
  return record(library(settings.algo), pose(input, settings, library), settings.fine);
}

export function mazeInput(rows, columns, more = {}) {
  const size = { rows, columns };
  return {
    kind: 'maze',
    ...size,
    ...mazeCorners(size),
    seed: 1,
    generator: 'creusement',
    loops: 0,
    toggled: [],
    ...more,
  };
}

/** Graphs of up to 8 vertices, with loops, neighbours in any order, and a start and a goal. */
export function graphs(weights = fc.integer({ min: 0, max: 9 })) {
  return fc.integer({ min: 1, max: 8 }).chain((order) => {
    const vertex = fc.nat(order - 1);
    return fc
      .record({
        directed: fc.boolean(),
        start: vertex,
        goal: vertex,
        edges: fc.array(fc.tuple(vertex, vertex, weights), { maxLength: 20, size: 'max' }),
      })
      .map(({ edges, ...rest }) => {
        const adjacency = Array.from({ length: order }, () => []);
        for (const [from, to, weight] of edges) {
          if (adjacency[from].some((arc) => arc.to === to)) continue;
          adjacency[from].push({ to, weight });
          if (!rest.directed && from !== to) adjacency[to].push({ to: from, weight });
        }
        const labels = adjacency.map((_, v) => String(v));
        return {
          kind: 'graph',
          labels,
          adjacency,
          weighted: true,
          positions: labels.map(() => ({ x: 0, y: 0 })),
          ...rest,
        };
      });
  });
}

/** Grids of up to 7 × 7 cells drawn from `alphabet`, with a free start and goal. */
export function grids(alphabet = '....##25') {
  const side = fc.integer({ min: 1, max: 7 });
  return fc.tuple(side, side).chain(([columns, rows]) => {
    const count = columns * rows;
    return fc
      .tuple(
        fc.array(fc.constantFrom(...alphabet), { minLength: count, maxLength: count }),
        fc.nat(count - 1),
        fc.nat(count - 1),
      )
      .map(([cells, start, goal]) => {
        const freed = cells.map((cell, v) => (v === start || v === goal ? '.' : cell));
        return { kind: 'grid', columns, rows, cells: freed.join(''), start, goal };
      });
  });
}

/** The weight of each move, worked out from the input alone, without the engine. */
export function weightMatrix(input, diagonals = false) {
  if (input.kind === 'graph') {
    return input.adjacency.map((arcs) =>
      input.labels.map((_, v) => arcs.find(({ to }) => to === v)?.weight ?? Infinity),
    );
  }
  const { columns, cells } = input;
  const wall = (x, y) => cells[y * columns + x] === '#';
  return [...cells].map((_, u) =>
    [...cells].map((cell, v) => {
      const [ux, uy, vx, vy] = [u % columns, Math.floor(u / columns), v % columns, Math.floor(v / columns)];
      const length = Math.hypot(ux - vx, uy - vy);
      if (length === 0 || length > (diagonals ? 1.5 : 1)) return Infinity;
      if (wall(ux, uy) || wall(vx, vy) || wall(ux, vy) || wall(vx, uy)) return Infinity;
      return length * (cell === '.' ? 1 : Number(cell));
    }),
  );
}

export function floydWarshall(weights) {
  const distance = weights.map((row, u) => row.map((weight, v) => (u === v ? Math.min(0, weight) : weight)));
  for (const k of distance.keys()) {
    for (const row of distance)
      for (const v of row.keys()) row[v] = Math.min(row[v], row[k] + distance[k][v]);
  }
  return distance;
}
