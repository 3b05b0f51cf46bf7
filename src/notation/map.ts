import { quote } from '../core/french.ts';
import { InputError } from '../core/input-error.ts';
import { MAX_CELLS, type GridInput } from '../core/input.ts';
import type { MapFormat } from './formats.ts';
import { checkRows, checkSize, tooManyCells, type Row } from './map/cells.ts';
import { isMovingAiMap, isScenarioFile, readMovingAiMap } from './map/moving-ai.ts';
import { readPythonRows } from './python/rows.ts';
import { looksLikePython } from './python/value.ts';
import { tidy } from './text.ts';

const LEGEND = '. (libre), # (mur), D (départ), A (arrivée) ou un coût de 1 à 9.';

/** Cells may be set apart by spaces, commas or semicolons, provided that they all are. */
function plainRows(text: string): Row[] {
  const rows: Row[] = [];
  let line = 1;
  for (const [piece] of text.matchAll(/[^\n/]+|\n/g)) {
    if (piece === '\n') line++;
    else if (piece.trim() !== '') rows.push({ text: piece.trim().replaceAll('…', '...'), line });
    if (rows.length > MAX_CELLS) throw tooManyCells();
  }
  if (rows.some((row) => /[^\s,;]{2}/.test(row.text))) return rows;
  const gapped = rows.find((row) => /[,;] *[,;]|\t\t|^[,;]/.test(row.text));
  if (gapped) {
    const fix = 'Écrivez un point dans chaque case libre.';
    throw new InputError({ found: 'Cette rangée de la carte a une case vide.', fix, line: gapped.line });
  }
  return rows.map((row) => ({ ...row, text: row.text.replace(/[\s,;]/g, '') }));
}

function withWalls(rows: Row[], format?: MapFormat): Row[] {
  const binary = rows.every(({ text }) => /^[01DA]*$/i.test(text));
  if (!format) {
    if (!binary || !rows.some(({ text }) => text.includes('0'))) return rows;
    throw new InputError({
      found: 'Dans une grille de 0 et de 1, les murs peuvent être les 1 ou les 0.',
      fix: 'Précisez format="1-mur" ou format="0-mur".',
      line: rows[0].line,
    });
  }
  checkRows(rows, rows[0].text.length, /[^01DA]/iu, `0, 1, D ou A, puisque le format est ${quote(format)}.`);
  return rows.map((row) => ({ ...row, text: row.text.replaceAll(format[0], '#').replace(/\d/g, '.') }));
}

/** Reads a map in any notation. Complaints count lines within the text. */
export function parseMap(written: string, format?: MapFormat): GridInput {
  const text = tidy(written);
  if (isScenarioFile(text)) {
    throw new InputError({
      found: 'Ce texte est une liste de scénarios Moving AI.',
      expected: 'la carte, en .map.',
    });
  }
  if (isMovingAiMap(text) && !format) return readMovingAiMap(text);
  const typed = looksLikePython(text) ? readPythonRows(text) : plainRows(text);
  if (!typed[0]?.text) {
    throw new InputError({ found: 'La carte est vide.', expected: `par exemple ${quote('D.#/..A')}.` });
  }
  const size = { columns: typed[0].text.length, rows: typed.length };
  checkSize(size, typed[0].line);
  const rows = withWalls(typed, format);
  checkRows(rows, size.columns, /[^.#1-9DA]/iu, LEGEND);
  const cells = rows.map((row) => row.text.toUpperCase()).join('');
  const locate = (letter: string, role: string): number => {
    const [first, last] = [cells.indexOf(letter), cells.lastIndexOf(letter)];
    if (first === last) return first;
    const { line } = rows[Math.floor(last / size.columns)];
    throw new InputError({ found: `La carte a plusieurs ${role}.`, fix: `Ne gardez qu’un ${letter}.`, line });
  };
  const ends = { start: locate('D', 'départs'), goal: locate('A', 'arrivées') };
  return { kind: 'grid', ...size, cells: cells.replace(/[DA1]/g, '.'), ...ends };
}
