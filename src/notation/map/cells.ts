import { counted, formatNumber, quote } from '../../core/french.ts';
import { InputError } from '../../core/input-error.ts';
import { MAX_CELLS, type GridInput, type MazeInput, type Size } from '../../core/input.ts';
import { excerpt, tidy } from '../text.ts';

export interface Row {
  text: string;
  line: number;
}

export function tooManyCells(found: string = 'La carte a trop de cases.', line?: number): InputError {
  return new InputError({ found, expected: `au plus ${formatNumber(MAX_CELLS)} cases.`, line });
}

export function checkSize({ columns, rows }: Size, line?: number): void {
  if (columns * rows <= MAX_CELLS) return;
  throw tooManyCells(
    `${counted(columns, 'colonne')} sur ${counted(rows, 'ligne')}, c’est trop de cases.`,
    line,
  );
}

/** Every row must have `columns` characters, none of which `foreign` matches. */
export function checkRows(rows: Row[], columns: number, foreign: RegExp, legend: string): void {
  rows.forEach(({ text, line }, y) => {
    const stray = foreign.exec(text)?.[0];
    if (stray !== undefined) {
      const what = /\s/.test(stray) ? 'une espace' : `le caractère ${quote(stray)}`;
      throw new InputError({ found: `La rangée ${excerpt(text)} contient ${what}.`, expected: legend, line });
    }
    if (text.length !== columns) {
      throw new InputError({
        found: `La rangée ${y + 1} de la carte, ${excerpt(text)}, est de longueur ${text.length}.`,
        expected: `des rangées toutes de longueur ${columns}.`,
        fix: 'Complétez les plus courtes avec des points.',
        line,
      });
    }
  });
}

/** A start or a goal, written `colonne,ligne`. */
export function parseCell(text: string, input: GridInput | MazeInput): number {
  const { columns, rows } = input;
  const match = /^[([]? *(\d+)(?: *[,;] *| +)(\d+) *[)\]]?$/.exec(tidy(text).trim());
  const [x, y] = [Number(match?.[1]), Number(match?.[2])];
  if (!(x < columns && y < rows)) {
    throw new InputError({
      found: `La case ${excerpt(text)} n’existe pas.`,
      expected: `"colonne,ligne", de "0,0" en haut à gauche à "${columns - 1},${rows - 1}" en bas à droite.`,
    });
  }
  if (input.kind === 'grid' && input.cells[y * columns + x] === '#') {
    throw new InputError({
      found: `La case ${excerpt(text)} est un mur.`,
      fix: 'Choisissez une case libre.',
    });
  }
  return y * columns + x;
}

export function printCell(cell: number, { columns }: Size): string {
  return `${cell % columns},${Math.floor(cell / columns)}`;
}
