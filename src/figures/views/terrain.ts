import { FREE, WALL } from '../../core/grid.ts';

export interface Terrain {
  name: string;
  /** Its character in a map, which is also its cost. */
  cost: string;
  /** An SVG path that starts and ends at the centre of a cell one unit wide. */
  glyph: string;
}

export const TERRAINS: Terrain[] = [
  { name: 'forêt', cost: '3', glyph: 'm0 .3v-.16h-.22l.22-.44.22.44h-.22m0-.14' },
  { name: 'marais', cost: '5', glyph: 'm-.32 0q.16-.22.32 0t.32 0m-.32 0' },
  { name: 'montagne', cost: '9', glyph: 'm-.34.22.24-.46.16.3.1-.14.18.3zm.34-.22' },
];

export function groundName(cell: string): string {
  if (cell === FREE) return '';
  if (cell === WALL) return 'mur';
  return `${TERRAINS.find(({ cost }) => cost === cell)?.name ?? 'coût'}\u00a0×${cell}`;
}
