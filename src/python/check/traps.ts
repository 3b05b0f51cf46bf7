// Small inputs that fool nearly right searches, which random inputs seldom do.
import type { MazeInput } from '../../core/input.ts';

/** The weight of each edge, or arc, « u-v ». The search goes from 0 to the last vertex. */
export const WEIGHTED_TRAPS: Record<string, number>[] = [
  // A vertex ranked by its last edge alone, or by its parent's estimate.
  { '0-1': 2, '1-2': 2, '2-4': 2, '0-3': 3, '3-4': 1 },
  { '0-2': 8, '0-3': 9, '1-2': 5, '1-3': 9, '2-3': 1, '2-4': 8, '3-4': 4 },
  // A better route that is only half recorded.
  { '0-1': 2, '0-2': 8, '1-2': 1, '1-3': 4, '2-3': 2 },
  { '0-1': 2, '0-2': 9, '0-4': 5, '0-5': 7, '1-2': 2, '2-3': 1, '3-4': 4, '3-5': 1, '4-5': 8 },
  // A heap emptied as a list.
  { '0-1': 1, '0-3': 1, '0-4': 9, '1-2': 5, '2-4': 2 },
  { '0-1': 2, '0-2': 7, '0-3': 4, '1-3': 2, '1-4': 8, '3-4': 2 },
];

/** For a greedy search, an inflated h, a better route that is dropped or half recorded, and a heap used as a list. */
export const GRID_TRAPS = [
  'A#.../.#.#D/.....',
  '...../D...A/.....',
  '#.../..../..#A/D...',
  '...../D#.#./...#A/..#..',
  '.....#./D#.#.../..#..#A/......#',
  '......./.....#A/..#..../D...##./..#....',
  '.##..#A/...##../.#..#../D##..../....##.',
];

export const TERRAIN_TRAPS = [
  'D../92A',
  'D23A/....',
  'D.9A/55..',
  '5.33/D.9A',
  '.3A/2../D.9',
  'D2.#A/....5',
  'D..../...3A',
  '9.2A/D5../22.3',
  'D2#99#/55..#A/......',
  '...9A/.5.../2325./D...3',
  'D2...../..2##../...2.2A/......2',
];

/** `toggled` lists all the inner walls, so that the trap is the same under any generator. */
export const MAZE_TRAPS: Pick<MazeInput, 'columns' | 'rows' | 'start' | 'goal' | 'toggled'>[] = [
  { columns: 3, rows: 3, start: 7, goal: 2, toggled: [3, 5, 9] },
  { columns: 3, rows: 3, start: 8, goal: 6, toggled: [3] },
  { columns: 4, rows: 3, start: 4, goal: 2, toggled: [8, 10, 11, 12] },
  { columns: 4, rows: 3, start: 7, goal: 8, toggled: [0, 2, 11, 12] },
  { columns: 4, rows: 4, start: 0, goal: 11, toggled: [0, 9, 16] },
  { columns: 4, rows: 4, start: 3, goal: 14, toggled: [9, 10, 12, 21] },
  { columns: 5, rows: 4, start: 0, goal: 4, toggled: [0, 5, 6, 10, 14, 20, 22, 34] },
  { columns: 5, rows: 4, start: 17, goal: 4, toggled: [0, 6, 13, 14, 17, 20, 32, 34] },
];
