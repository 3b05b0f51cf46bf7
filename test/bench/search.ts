// Times the lessons' A*, recording its trace, against other libraries on the same queries.
import { Command } from 'commander';
import { shortestCost } from '../../src/algorithms/shared/shortest-cost.ts';
import { sameCost } from '../../src/core/cost.ts';
import { pathCost } from '../../src/core/graph.ts';
import { Grid } from '../../src/core/grid.ts';
import { seededRandom } from '../../src/core/random.ts';
import { ariane, RIVALS, type Query } from './search/contenders.ts';
import { generatedMaps, readMaps, sample, type BenchMap } from './search/maps.ts';
import { timeMazes } from './search/mazes.ts';
import { geometricMean, median, timed } from './search/measure.ts';

const command = new Command('npm run bench --')
  .argument('[folder]', 'holds Moving AI maps; without it, maps are generated')
  .option('--queries <count>', 'searches on each map', Number, 12)
  .option('--rounds <count>', 'times that each is measured, after one that warms up', Number, 3)
  .parse();
const { queries: queryCount, rounds } = command.opts();
const CONTENDERS = { Ariane: ariane, ...RIVALS };

/** Each with its true cost, by Dijkstra's algorithm. */
function queriesFor({ grid, scenarios }: BenchMap, graph: Grid): (Query & { cost: number })[] {
  const random = seededRandom(1);
  const free = [...graph.costs.keys()].filter((cell) => graph.costs[cell] > 0);
  const anywhere = () => ({ start: free[random(free.length)], goal: free[random(free.length)] });
  const pairs =
    scenarios.length > 0 ? sample(scenarios, queryCount) : Array.from({ length: queryCount }, anywhere);
  return pairs
    .map(({ start, goal }) => ({ start, goal, cost: shortestCost({ graph, start, goal, weight: 1 }) }))
    .filter(({ start, goal, cost }) => start !== goal && cost < grid.cells.length * 2);
}

/** Contenders take turns within each round, so that a busy moment slows them all. */
function race(map: BenchMap, diagonals: boolean): Record<string, { time: number; optimal: boolean }> {
  const graph = new Grid(map.grid, diagonals);
  const queries = queriesFor(map, graph);
  const lanes = Object.entries(CONTENDERS).map(([name, contender]) => {
    return { name, solver: contender(map.grid, diagonals), times: [], optimal: true };
  });
  // A small map is searched many times over, or it would be done before the code is compiled.
  const batch = Array(Math.ceil(50_000 / graph.order))
    .fill(queries)
    .flat();
  for (let round = 0; round <= rounds; round++) {
    for (const lane of lanes) {
      let total = 0;
      for (const { cost, ...query } of batch) {
        lane.solver.reset?.();
        const [time, answer] = timed(() => lane.solver.search(query));
        const path = lane.solver.cells(answer);
        lane.optimal &&=
          path[0] === query.start && path.at(-1) === query.goal && sameCost(pathCost(graph, path), cost);
        total += time;
      }
      if (round > 0) lane.times.push(total / batch.length);
    }
  }
  return Object.fromEntries(
    lanes.map(({ name, times, optimal }) => [name, { time: median(times), optimal }]),
  );
}

function compare(maps: BenchMap[], diagonals: boolean): string {
  const results = maps.map((map) => race(map, diagonals));
  const names = Object.keys(CONTENDERS);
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
  const [fastest] = Object.keys(RIVALS)
    .filter(isOptimal)
    .sort((a, b) => mean(a) - mean(b));
  return `${(mean(fastest) / mean('Ariane')).toFixed(2)}× ${fastest} in ${directions}`;
}

const maps = command.args[0] ? readMaps(command.args[0]) : generatedMaps();
const ratios = [false, true].map((diagonals) => compare(maps, diagonals));
timeMazes();
console.log(`\nA* with its trace, against the fastest optimal library: ${ratios.join(', ')}`);
