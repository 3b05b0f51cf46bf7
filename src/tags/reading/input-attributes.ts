// The attributes that describe what a figure works on, by kind of input.
import { MAX_CELLS, MAX_VERTICES } from '../../core/input.ts';
import { GRAPH_FORMATS, MAP_FORMATS } from '../../notation/formats.ts';
import { generator } from './algorithm-names.ts';
import { flag, integer, listOf, notation, number, oneOf, text, type ValueReader } from './values.ts';

export const DEFAULT_SEED = 1;

const seed = integer(0, 2 ** 32 - 1);
const size = { lignes: integer(1, MAX_CELLS), colonnes: integer(1, MAX_CELLS) };

export const ENDS = { depart: notation, arrivee: notation };

export const GRAPH = {
  graphe: notation,
  fichier: text,
  format: oneOf(GRAPH_FORMATS, { listes: 'liste', adjacence: 'liste', 'liste d’adjacence': 'liste' }),
  oriente: flag,
  positions: notation,
  aleatoire: flag,
  sommets: integer(1, MAX_VERTICES),
  probabilite: number(0, 1),
  graine: seed,
  pondere: flag,
};

export const GRID = {
  carte: notation,
  fichier: text,
  format: oneOf(MAP_FORMATS, { 'mur=1': '1-mur', '1=mur': '1-mur', 'mur=0': '0-mur', '0=mur': '0-mur' }),
  ...size,
  aleatoire: flag,
  densite: number(0, 1),
  graine: seed,
};

const MAZE = {
  ...size,
  graine: seed,
  boucles: integer(0, MAX_CELLS),
  bascules: listOf(integer(0, 2 * MAX_CELLS)),
};

export function mazeSchema(algorithms: readonly string[]): typeof MAZE & { generation: ValueReader<string> } {
  return { ...MAZE, generation: generator(algorithms) };
}

/** For a tag that takes any input. `grille` and `labyrinthe` say which, when nothing else does. */
export const KIND = { grille: flag, labyrinthe: flag, format: oneOf([...GRAPH_FORMATS, ...MAP_FORMATS]) };

export const INPUT_NAMES = Object.keys({ ...GRAPH, ...GRID, ...mazeSchema([]), ...KIND });
