// A thread for one contender, so that none pays for collecting another's garbage.
import { parentPort } from 'node:worker_threads';
import { sameCost } from '../../../src/core/cost.ts';
import { pathCost } from '../../../src/core/graph.ts';
import { Grid } from '../../../src/core/grid.ts';
import type { GridInput } from '../../../src/core/input.ts';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { CONTENDERS, type Query } from './contenders.ts';
import { timed } from './measure.ts';

let solver, graph;

export const lane = {
  load(name: string, grid: GridInput, diagonals: boolean): void {
    solver = CONTENDERS[name](grid, diagonals);
    graph = new Grid(grid, diagonals);
  },
  solve(queries: (Query & { cost: number })[]): { time: number; optimal: boolean }[] {
    return queries.map(({ cost, ...query }) => {
      solver.reset?.();
      const [time, answer] = timed(() => solver.search(query));
      const path = solver.cells(answer);
      const joins = path[0] === query.start && path.at(-1) === query.goal;
      return { time, optimal: joins && sameCost(pathCost(graph, path), cost) };
    });
  },
};

expose(lane, nodeEndpoint(parentPort));
