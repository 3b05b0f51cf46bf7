import { shortestCost } from '../../algorithms/shared/shortest-cost.ts';
import { Grid } from '../../core/grid.ts';
import { NONE, type GridInput } from '../../core/input.ts';
import { parseMap } from '../../notation/map.ts';
import { checkSize } from '../../notation/map/cells.ts';
import { withRandomWalls } from '../../notation/random-grid.ts';
import type { TagCall } from '../tag-call.ts';
import { lineOf, pickAttributes, refuseIdle } from './attributes.ts';
import type { Data } from './data.ts';
import { withEnds } from './ends.ts';
import { DEFAULT_SEED, GRID } from './input-attributes.ts';

const MOST_DRAWS = 10;

/** For an author who has chosen no draw: walls often shut in a corner, and leave nothing to watch. */
function crossable(draw: (seed: number) => GridInput): GridInput {
  for (let seed = DEFAULT_SEED; seed < DEFAULT_SEED + MOST_DRAWS; seed++) {
    const grid = draw(seed);
    if (shortestCost({ ...grid, graph: new Grid(grid) }) < Infinity) return grid;
  }
  return draw(DEFAULT_SEED);
}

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
  const { colonnes: columns = 16, lignes: rows = 10, densite = 0.25, graine } = given;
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
    const bare = withEnds(call, { ...empty, start: 0, goal: columns * rows - 1 });
    const draw = (seed: number): GridInput => withRandomWalls(bare, densite, seed);
    return graine === undefined ? crossable(draw) : draw(graine);
  }
  refuseIdle(call, ['densite', 'graine'], 'sur une grille qui n’est pas aléatoire');
  return withEnds(call, empty);
}
