import type { Input } from '../../core/input.ts';
import type { Benches } from '../../figures/laboratory/benches.ts';
import type { FigureSpec } from '../../figures/spec.ts';
import type { TagCall } from '../tag-call.ts';
import { readAttributes } from './attributes.ts';
import { readFigure } from './figure.ts';
import { refuseBlock } from './input.ts';

const MAP = [
  '..................',
  '........333.......',
  '.....#..3333..#...',
  '.....#...33...#...',
  '.D...#........#.A.',
  '.....#..555...#...',
  '...###.55555..###.',
  '........555.......',
  '.99...........99..',
];

/** Each kind's first input, as an author would write it. */
const STARTERS: Record<Input['kind'], [tag: string, attributes: TagCall['attributes']]> = {
  grid: ['Grille', { carte: MAP.join('/'), commandes: 'terrain algo heuristique formule diagonales' }],
  maze: [
    'Labyrinthe',
    {
      lignes: 12,
      colonnes: 24,
      boucles: 20,
      resolution: 'largeur',
      commandes: 'algo generation formule autre',
    },
  ],
  graph: [
    'Parcours',
    {
      graphe: 'A-B:4, A-C:2, B-C:1, B-D:5, C-E:8, D-E:2, D-F:6, E-G:3, F-G:1, F-H:2, G-H:4',
      heuristique: 'A:11, B:10, C:9, D:6, E:5, F:2, G:3, H:0',
      algo: 'dijkstra',
      depart: 'A',
      arrivee: 'H',
      commandes: 'algo modifier autre',
    },
  ],
};

export async function readLaboratory(call: TagCall, algorithms: readonly string[]): Promise<FigureSpec> {
  const starter = ([tag, attributes]: (typeof STARTERS)['grid']): Promise<FigureSpec> =>
    readFigure({ ...call, tag, attributes, blocks: [] }, algorithms);
  readAttributes(call, {});
  refuseBlock(call, 'dans le laboratoire');
  const [grid, maze, graph] = await Promise.all([STARTERS.grid, STARTERS.maze, STARTERS.graph].map(starter));
  const bench = ({ input, lanes, controls }: FigureSpec): Benches['grid'] => ({ input, lanes, controls });
  return {
    ...grid,
    key: 'laboratoire',
    benches: { grid: bench(grid), maze: bench(maze), graph: bench(graph) },
  };
}
