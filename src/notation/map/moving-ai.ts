// The grid benchmarks' formats: https://movingai.com/benchmarks/formats.html
import { InputError } from '../../core/input-error.ts';
import { NONE, type GridInput, type Size } from '../../core/input.ts';
import { excerpt, tidy } from '../text.ts';
import { checkRows, checkSize } from './cells.ts';

export interface Scenario extends Size {
  start: number;
  goal: number;
  /** The published cost with diagonals, or Infinity when there is no path. */
  cost: number;
  /** How many decimals it was printed with. */
  decimals: number;
}

export function isMovingAiMap(text: string): boolean {
  return /^\s*(type[ \t]+octile|(height|width)[ \t]+\d)/i.test(text);
}

export function isScenarioFile(text: string): boolean {
  return /^\s*version[ \t]+\d/i.test(text);
}

/** Takes a tidied text. */
export function readMovingAiMap(text: string): GridInput {
  const header = /^[^]{0,200}?^[ \t]*map[ \t]*$/im.exec(text)?.[0] ?? '';
  const field = (name: string): number => Number(new RegExp(`${name}\\s+(\\d+)`, 'i').exec(header)?.[1]);
  const size = { columns: field('width'), rows: field('height') };
  if (!(size.columns > 0 && size.rows > 0)) {
    throw new InputError({
      found: 'L’en-tête de cette carte Moving AI est incomplet.',
      expected: 'les lignes type octile, height H, width L et map.',
      line: 1,
    });
  }
  checkSize(size, 1);
  const first = header.split('\n').length;
  const rows = text
    .slice(header.length)
    .split('\n')
    .map((row, i) => ({ text: row.trim(), line: first + i }))
    .filter((row) => row.text !== '');
  if (rows.length !== size.rows) {
    const found = `L’en-tête annonce height ${size.rows}, mais le nombre de rangées est ${rows.length}.`;
    throw new InputError({ found, line: rows.at(-1)?.line ?? first });
  }
  checkRows(rows, size.columns, /[^.GS@OTW]/u, '. G ou S pour une case libre, @ O T ou W pour un obstacle.');
  const cells = rows.map((row) => row.text.replace(/[GS]/g, '.').replace(/[^.]/g, '#')).join('');
  return { kind: 'grid', ...size, cells, start: NONE, goal: NONE };
}

export function parseScenarios(text: string): Scenario[] {
  return tidy(text)
    .split('\n')
    .flatMap((row, i) => {
      if (row.trim() === '' || isScenarioFile(row)) return [];
      // From the end, because the map's path may hold spaces.
      const fields = row.trim().split(/\s+/).slice(2).slice(-7);
      const [columns, rows, x0, y0, x1, y1, cost] = fields.map(Number);
      const onMap = Math.max(x0, x1) < columns && Math.max(y0, y1) < rows;
      if (!/^(\d+ ){6}\d+(\.\d+)?$/.test(fields.join(' ')) || !onMap) {
        throw new InputError({
          found: `${excerpt(row)} n’est pas un scénario Moving AI.`,
          expected: 'lot, carte, largeur, hauteur, x et y du départ, x et y de l’arrivée, coût.',
          line: i + 1,
        });
      }
      const [start, goal] = [y0 * columns + x0, y1 * columns + x1];
      const decimals = fields[6].split('.')[1]?.length ?? 0;
      return [{ columns, rows, start, goal, cost: cost === 0 && start !== goal ? Infinity : cost, decimals }];
    });
}
