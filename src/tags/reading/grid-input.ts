import { NONE, type GridInput } from '../../core/input.ts';
import { parseMap } from '../../notation/map.ts';
import { checkSize } from '../../notation/map/cells.ts';
import { withRandomWalls } from '../../notation/random-grid.ts';
import type { TagCall } from '../tag-call.ts';
import { lineOf, pickAttributes, refuseIdle } from './attributes.ts';
import type { Data } from './data.ts';
import { withEnds } from './ends.ts';
import { DEFAULT_SEED, GRID } from './input-attributes.ts';

/** A grid with random walls is crossed from corner to corner; an empty one leaves the ends to the reader. */
export function readGridInput(call: TagCall, data?: Data): GridInput {
  const given = pickAttributes(call, GRID);
  if (data) {
    const idle = given.aleatoire ? ['aleatoire'] : ['lignes', 'colonnes', 'densite', 'graine'];
    refuseIdle(call, idle, 'quand la carte est donnée');
    return withEnds(
      call,
      data((text) => parseMap(text, given.format)),
    );
  }
  refuseIdle(call, ['format'], 'sans carte');
  const { colonnes: columns = 16, lignes: rows = 10, densite = 0.25, graine = DEFAULT_SEED } = given;
  checkSize({ columns, rows }, lineOf(call, 'lignes'));
  const empty: GridInput = {
    kind: 'grid',
    columns,
    rows,
    cells: '.'.repeat(columns * rows),
    start: NONE,
    goal: NONE,
  };
  if (given.aleatoire ?? 'densite' in given) {
    return withRandomWalls(withEnds(call, { ...empty, start: 0, goal: columns * rows - 1 }), densite, graine);
  }
  refuseIdle(call, ['densite', 'graine'], 'sur une grille qui n’est pas aléatoire');
  return withEnds(call, empty);
}
