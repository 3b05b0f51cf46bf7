import { counted } from '../../core/french.ts';
import type { MazeInput } from '../../core/input.ts';
import { mazeCorners } from '../../core/maze.ts';
import { DEFAULT_GENERATOR } from '../../notation/built-in.ts';
import { checkSize } from '../../notation/map/cells.ts';
import type { TagCall } from '../tag-call.ts';
import { attributeError, lineOf, pickAttributes } from './attributes.ts';
import { withEnds } from './ends.ts';
import { DEFAULT_SEED, mazeSchema } from './input-attributes.ts';

/** From the bottom-left cell to the top-right one, unless the tag says otherwise. */
export function readMazeInput(call: TagCall, algorithms: readonly string[]): MazeInput {
  const given = pickAttributes(call, mazeSchema(algorithms));
  const { colonnes: columns = 10, lignes: rows = 10, boucles: loops = 0, bascules: toggled = [] } = given;
  checkSize({ columns, rows }, lineOf(call, 'lignes'));
  const walls = (columns - 1) * (rows - 1);
  if (loops > walls) {
    throw attributeError(call, 'boucles', {
      found: `Ce labyrinthe ne peut pas avoir ${counted(loops, 'boucle')}.`,
      expected: `au plus ${walls}, son nombre de murs intérieurs.`,
    });
  }
  return withEnds(call, {
    kind: 'maze',
    columns,
    rows,
    seed: given.graine ?? DEFAULT_SEED,
    generator: given.generation ?? DEFAULT_GENERATOR,
    loops,
    toggled,
    ...mazeCorners({ columns, rows }),
  });
}
