import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import generator from '../../../src/algorithms/creusement/index.ts';
import { graphOf } from '../../../src/algorithms/pose.ts';
import { arcsFrom } from '../../../src/core/graph.ts';
import { NONE, type GridInput } from '../../../src/core/input.ts';
import { seededRandom } from '../../../src/core/random.ts';
import { parseMap } from '../../../src/notation/map.ts';
import { withRandomWalls } from '../../../src/notation/random-grid.ts';
import { parseScenarios, type Scenario } from './scenarios.ts';

export interface BenchMap {
  name: string;
  grid: GridInput;
  /** Empty for a generated map, or one that came without its `.scen` file. */
  scenarios: Scenario[];
}

export function readMaps(folder: string): BenchMap[] {
  const files = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : [];
  const maps = files.filter((file) => file.endsWith('.map')).sort();
  if (maps.length === 0) {
    console.error(`No .map file in ${folder}.`);
    process.exit(1);
  }
  return maps.map((file) => {
    const scenarios = files.find((other) => basename(other) === `${basename(file)}.scen`);
    return {
      name: basename(file, '.map'),
      grid: parseMap(readFileSync(join(folder, file), 'utf8')),
      scenarios: scenarios ? parseScenarios(readFileSync(join(folder, scenarios), 'utf8')) : [],
    };
  });
}

/** Evenly spaced: scenario files go from the shortest paths to the longest. */
export function sample<T>(items: T[], count: number): T[] {
  if (count >= items.length) return items;
  return Array.from({ length: count }, (_, i) => items[Math.floor(((i + 0.5) * items.length) / count)]);
}

function drawn(side: number, isWall: (x: number, y: number) => boolean): GridInput {
  const cells = Array.from({ length: side * side }, (_, cell) =>
    isWall(cell % side, Math.floor(cell / side)) ? '#' : '.',
  );
  return { kind: 'grid', columns: side, rows: side, cells: cells.join(''), start: NONE, goal: NONE };
}

export function scattered(side: number, density: number): GridInput {
  const empty = drawn(side, () => false);
  return withRandomWalls(empty, density, 1);
}

export function rooms(side: number, room: number): GridInput {
  const door = (a: number, b: number): number => 1 + seededRandom(a * side + b)(room - 1);
  return drawn(
    side,
    (x, y) =>
      (x % room === 0 && y % room !== door(x, Math.floor(y / room))) ||
      (y % room === 0 && x % room !== door(y + 1, Math.floor(x / room))),
  );
}

export function corridors(side: number): GridInput {
  const half = side / 2;
  const size = { columns: half, rows: half, start: NONE, goal: NONE };
  const input = { kind: 'maze' as const, ...size, seed: 1, generator: '', loops: 0, toggled: [] };
  const maze = graphOf(input, {}, () => generator);
  return drawn(side, (x, y) => {
    if (x % 2 === y % 2) return x % 2 === 1;
    const cell = (y >> 1) * half + (x >> 1);
    return !arcsFrom(maze, cell).some(({ to }) => to === cell + (x % 2 ? 1 : half));
  });
}

export function generatedMaps(): BenchMap[] {
  const grids = {
    'scattered-64': scattered(64, 0.2),
    'scattered-512': scattered(512, 0.25),
    'rooms-256': rooms(256, 8),
    'rooms-512': rooms(512, 32),
    'corridors-512': corridors(512),
  };
  return Object.entries(grids).map(([name, grid]) => ({ name, grid, scenarios: [] }));
}
