// Makes the laboratory's inputs. It runs in the worker, since laying out a graph can take seconds.
import { quote } from '../../core/french.ts';
import { Neighbours } from '../../core/graph.ts';
import { FREE, Grid } from '../../core/grid.ts';
import { InputError } from '../../core/input-error.ts';
import { NONE, type GridInput, type Input } from '../../core/input.ts';
import type { Format } from '../../notation/formats.ts';
import { readPasted } from '../../notation/pasted.ts';
import { withRandomWalls } from '../../notation/random-grid.ts';
import { decodeText } from '../../notation/text.ts';

export type Source =
  { written: string | Uint8Array; format?: Format; directed?: boolean } | { randomSide: number };

const WALL_DENSITY = 0.2;

export function open(source: Source): Input {
  if ('randomSide' in source) return withFarEnds(randomMap(source.randomSide));
  const { written, format, directed } = source;
  const text = typeof written === 'string' ? written : decodeText(written);
  if (/^\s*<[A-Z]\w+\s/.test(text)) {
    throw new InputError({
      found: 'Ce texte est une balise, faite pour une leçon.',
      fix: `Collez seulement son graphe ou sa carte. Pour retrouver une figure ici, gardez son lien (${quote('Copier le lien')}, dans le menu).`,
    });
  }
  const input = readPasted(text, format, directed);
  return input.kind === 'grid' ? withFarEnds(input) : { ...input, start: Math.max(0, input.start) };
}

function randomMap(side: number): GridInput {
  const cells = FREE.repeat(side * side);
  const empty: GridInput = { kind: 'grid', columns: side, rows: side, cells, start: NONE, goal: NONE };
  return withRandomWalls(empty, WALL_DENSITY, Math.floor(Math.random() * 1e6));
}

/** The cells that can be reached from one and are not yet `seen`, nearest first. */
function region(grid: Grid, from: number, seen: Uint8Array): number[] {
  const around = new Neighbours(grid);
  const cells = [from];
  seen[from] = 1;
  for (const cell of cells) {
    grid.neighbours(cell, around);
    for (let i = 0; i < around.count; i++) {
      if (!seen[around.vertex[i]]) cells.push(around.vertex[i]);
      seen[around.vertex[i]] = 1;
    }
  }
  return cells;
}

/** A map that names neither end gets two that lie far apart in its largest region, so that it shows a path. */
function withFarEnds(input: GridInput): GridInput {
  if (input.start !== NONE || input.goal !== NONE) return input;
  const grid = new Grid(input);
  const seen = new Uint8Array(grid.order);
  let largest: number[] = [];
  grid.costs.forEach((cost, cell) => {
    if (cost === 0 || seen[cell]) return;
    const cells = region(grid, cell, seen);
    if (cells.length > largest.length) largest = cells;
  });
  return { ...input, start: largest[0] ?? NONE, goal: largest.at(-1) ?? NONE };
}
