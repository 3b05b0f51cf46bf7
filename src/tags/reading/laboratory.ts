import type { Input } from '../../core/input.ts';
import type { Bench } from '../../figures/laboratory/benches.ts';
import type { FigureSpec } from '../../figures/spec.ts';
import type { TagCall } from '../tag-call.ts';
import { readAttributes } from './attributes.ts';
import { readFigure } from './figure.ts';
import { refuseBlock } from './input.ts';

const MAP = [
  '............................',
  '.............333............',
  '........#...33333.....#.....',
  '........#..3333333....#.....',
  '........#...33333.....#.....',
  '........#....333......#.....',
  '...D....#.............#..A..',
  '........#....5555.....#.....',
  '........#...555555....####..',
  '....#####..5555555..........',
  '............55555...........',
  '..999.........55......99....',
  '.99999...............9999...',
];

/** Each kind's first input, as an author would write it. */
const STARTERS: Record<Input['kind'], [tag: string, attributes: TagCall['attributes']]> = {
  grid: ['Grille', { carte: MAP.join('/') }],
  maze: ['Labyrinthe', { lignes: 12, colonnes: 24, boucles: 20, resolution: 'largeur' }],
  graph: [
    'Parcours',
    {
      graphe: 'A-B:4, A-C:2, B-C:1, B-D:5, C-E:8, D-E:2, D-F:6, E-G:3, F-G:1, F-H:2, G-H:4',
      algo: 'dijkstra',
      depart: 'A',
      arrivee: 'H',
    },
  ],
};

export async function readLaboratory(call: TagCall, algorithms: readonly string[]): Promise<FigureSpec> {
  const starter = ([tag, attributes]: (typeof STARTERS)['grid']): Promise<FigureSpec> =>
    readFigure({ ...call, tag, attributes, blocks: [] }, algorithms);
  readAttributes(call, {});
  refuseBlock(call, 'dans le laboratoire');
  const [grid, maze, graph] = await Promise.all([STARTERS.grid, STARTERS.maze, STARTERS.graph].map(starter));
  const bench = ({ input, lanes }: FigureSpec): Bench => ({ input, lanes });
  return {
    ...grid,
    key: 'laboratoire',
    formula: true,
    controls: ['modifier', 'autre', 'generation', 'algo', 'heuristique', 'formule', 'diagonales', 'terrain'],
    benches: { grid: bench(grid), maze: bench(maze), graph: bench(graph) },
  };
}
