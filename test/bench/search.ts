// Times the lessons' A*, recording its trace, against other libraries on the same queries.
import { Worker } from 'node:worker_threads';
import { wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { Command } from 'commander';
import { shortestCost } from '../../src/algorithms/shared/shortest-cost.ts';
import { Grid } from '../../src/core/grid.ts';
import { seededRandom } from '../../src/core/random.ts';
import { CONTENDERS, type Query } from './search/contenders.ts';
import type { lane } from './search/lane.ts';
import { generatedMaps, readMaps, sample, type BenchMap } from './search/maps.ts';
import { timeMazes } from './search/mazes.ts';
import { geometricMean, median } from './search/measure.ts';

const command = new Command('npm run bench --')
  .argument('[folder]', 'holds Moving AI maps; without it, maps are generated')
  .option('--queries <count>', 'searches on each map', Number, 12)
  .option('--rounds <count>', 'times that each search is measured; the median counts', Number, 5)
  .parse();
const { queries: queryCount, rounds } = command.opts();
const names = Object.keys(CONTENDERS);
const workers = names.map(() => new Worker(new URL('./search/lane.ts', import.meta.url)));
const lanes = workers.map((worker) => wrap<typeof lane>(nodeEndpoint(worker)));

/** Each with its true cost, by Dijkstra's algorithm. */
function queriesFor({ grid, scenarios }: BenchMap, graph: Grid): (Query & { cost: number })[] {
  const random = seededRandom(1);
  const free = [...graph.costs.keys()].filter((cell) => graph.costs[cell] > 0);
  const anywhere = () => ({ start: free[random(free.length)], goal: free[random(free.length)] });
  const pairs =
    scenarios.length > 0 ? sample(scenarios, queryCount) : Array.from({ length: queryCount }, anywhere);
  return pairs
    .map(({ start, goal }) => ({ start, goal, cost: shortestCost({ graph, start, goal }) }))
    .filter(({ start, goal, cost }) => start !== goal && cost < grid.cells.length * 2);
}

/** Contenders take turns within each round, so that a busy moment slows them all. */
async function race(map: BenchMap, diagonals: boolean) {
  const graph = new Grid(map.grid, diagonals);
  const queries = queriesFor(map, graph);
  const answers = names.map(() => []);
  for (const [i, lane] of lanes.entries()) await lane.load(names[i], map.grid, diagonals);
  // A small map gets more rounds, or it would be done before the code is compiled.
  for (let round = rounds * Math.ceil(100_000 / graph.order); round > 0; round--)
    for (const [i, lane] of lanes.entries()) answers[i].push(await lane.solve(queries));
  const summary = (all) => ({
    time: queries.reduce((sum, _, q) => sum + median(all.map((round) => round[q].time)), 0) / queries.length,
    optimal: all.flat().every(({ optimal }) => optimal),
  });
  return Object.fromEntries(names.map((name, i) => [name, summary(answers[i])]));
}

async function compare(maps: BenchMap[], diagonals: boolean): Promise<string> {
  const results = [];
  for (const map of maps) results.push(await race(map, diagonals));
  const mean = (name: string): number => geometricMean(results.map((result) => result[name].time));
  const isOptimal = (name: string): boolean => results.every((result) => result[name].optimal);
  const row = (cell: (name: string) => unknown) =>
    Object.fromEntries(names.map((name) => [name, cell(name)]));
  const directions = `${diagonals ? 8 : 4} directions`;
  console.log(`\n${directions}, milliseconds a search`);
  console.table({
    ...Object.fromEntries(
      maps.map((map, i) => [map.name, row((name) => +results[i][name].time.toPrecision(3))]),
    ),
    'geometric mean': row((name) => +mean(name).toPrecision(3)),
    'always optimal': row(isOptimal),
  });
  if (!isOptimal('Ariane')) command.error('Ariane missed a shortest path.');
  const [fastest] = names
    .slice(1)
    .filter(isOptimal)
    .sort((a, b) => mean(a) - mean(b));
  return `${(mean(fastest) / mean('Ariane')).toFixed(2)}× ${fastest} in ${directions}`;
}

const maps = command.args[0] ? readMaps(command.args[0]) : generatedMaps();
const ratios = [await compare(maps, false), await compare(maps, true)];
await Promise.all(workers.map((worker) => worker.terminate()));
timeMazes();
console.log(`\nA* with its trace, against the fastest optimal library: ${ratios.join(', ')}`);
