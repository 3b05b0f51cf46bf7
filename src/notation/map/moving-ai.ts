// The grid benchmarks' formats: https://movingai.com/benchmarks/formats.html
import { InputError } from '../../core/input-error.ts';
import { NONE, type GridInput } from '../../core/input.ts';
import { checkRows, checkSize } from './cells.ts';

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
