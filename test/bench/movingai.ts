// Checks the lessons' A* against the costs published with Moving AI maps.
import { Command } from 'commander';
import { pathCost } from '../../src/core/graph.ts';
import { Grid } from '../../src/core/grid.ts';
import { ariane } from './search/contenders.ts';
import { readMaps, sample } from './search/maps.ts';

const command = new Command('npm run movingai --')
  .argument('<folder>', 'holds .map files and their .map.scen files')
  .option('--sample <count>', 'check this many scenarios of each map, evenly spaced', Number)
  .parse();

let [checked, wrong] = [0, 0];
for (const { name, grid, scenarios } of readMaps(command.args[0])) {
  if (scenarios.length === 0)
    command.error(`${name}.map has no scenarios: ${name}.map.scen is missing or empty.`);
  const { search } = ariane(grid, true);
  const moves = new Grid(grid, true);
  const chosen = sample(scenarios, command.opts().sample ?? Infinity);
  // Files drop trailing zeros, so "6" stands for 6.00000: a cost is as precise as the others of its size.
  const decimalsBySize = new Map<number, number>();
  const sizeOf = (cost: number): number => String(Math.floor(cost)).length;
  for (const { cost, decimals } of scenarios)
    decimalsBySize.set(sizeOf(cost), Math.max(decimals, decimalsBySize.get(sizeOf(cost)) ?? 0));

  const misses = chosen.filter(({ start, goal, cost, columns, rows }) => {
    if (columns !== grid.columns || rows !== grid.rows) command.error(`${name}.map.scen is for another map.`);
    const path = search({ start, goal });
    const found = path ? pathCost(moves, path) : Infinity;
    // Published costs went through single precision: 286.764502 is printed 286.764, not 286.765.
    const margin = 0.5 * 10 ** -decimalsBySize.get(sizeOf(cost))! + cost * 2 ** -24;
    if (cost === Infinity ? !path : Math.abs(found - cost) <= margin) return false;
    console.error(`${name}: ${moves.label(start)} to ${moves.label(goal)} costs ${found}, published ${cost}`);
    return true;
  });
  console.log(`${name}: ${chosen.length - misses.length} of ${chosen.length} scenarios`);
  checked += chosen.length;
  wrong += misses.length;
}
console.log(`${checked - wrong} of ${checked} costs are as published.`);
process.exitCode = wrong > 0 || checked === 0 ? 1 : 0;
