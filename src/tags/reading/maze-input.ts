import { counted } from '../../core/french.ts';
import type { MazeInput } from '../../core/input.ts';
import { Maze, mazeCorners, wallCount } from '../../core/maze.ts';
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
  const walls = wallCount({ columns, rows });
  if (loops > walls) {
    throw attributeError(call, 'boucles', {
      found: `Ce labyrinthe ne peut pas avoir ${counted(loops, 'boucle')}.`,
      expected: `au plus ${walls}, son nombre de murs intérieurs.`,
    });
  }
  const lattice = new Maze({ columns, rows });
  const stray = toggled.find((edge) => !lattice.isInner(edge));
  if (stray !== undefined) {
    throw attributeError(call, 'bascules', {
      found: `Ce labyrinthe n’a pas de mur intérieur n°\u00a0${stray}.`,
      fix: 'Les numéros dépendent de sa taille\u00a0: refaites ces modifications dans le laboratoire.',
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
