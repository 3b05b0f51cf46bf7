// A table copied from a book or a spreadsheet, rewritten line for line as Python.
import { InputError } from '../../core/input-error.ts';
import { MAX_VERTICES } from '../../core/input.ts';
import type { GraphFormat } from '../formats.ts';
import { parseNumber } from '../text.ts';
import { cellsOf, refuseThousandsMarks } from './cells.ts';
import { tooManyVertices } from './draft.ts';
import { looksLikeEdgeTable, refuseDoubtfulTitles } from './edge-table.ts';
import { edgesUnderTitles, mayHaveTitles } from './titled-table.ts';

const INFINITY = /^\+?(inf|∞)$/i;

const DASH = /^[-–—]$/;
const LONE_DASH = /(?<![^\s,;"])[-–—](?![^\s,;"])/;

function isValue(cell: string): boolean {
  return INFINITY.test(cell) || parseNumber(cell) !== undefined;
}

function isMatrixRow(row: string[], order: number): boolean {
  return row.length === order && row.every(isValue);
}

function asPython(cell: string): string {
  return INFINITY.test(cell) ? 'inf' : JSON.stringify(parseNumber(cell) ?? cell);
}

/** The département 01 keeps its zero. */
function nameAsPython(cell: string): string {
  return /^0\d+$/.test(cell) ? JSON.stringify(cell) : asPython(cell);
}

function listed(lines: string[][], namesPerRow = 0): string {
  refuseThousandsMarks(lines);
  const written = (row: string[]): string =>
    row.map((cell, column) => (column < namesPerRow ? nameAsPython : asPython)(cell)).join();
  return `[${lines.map((row) => (row.length > 0 ? `[${written(row)}],` : '')).join('\n')}]`;
}

export interface Table {
  python: string;
  format?: GraphFormat;
}

/** The names that border a matrix, above and on its left. Numbers must rise, or they could be a row of values. */
function borderOf([head = [], ...body]: string[][]): string[] | undefined {
  const names = head.slice(-body.length);
  const matches = body.every((row, i) => row[0] === names[i] && row.length === body.length + 1);
  if (body.length < 2 || !matches) return undefined;
  if (!names.every(isValue)) return names;
  const rising = names.every((name, i) => i === 0 || Number(names[i - 1]) < Number(name));
  return rising && (head.length === body.length || !isValue(head[0])) ? names : undefined;
}

const withoutMargins = (cells: string[][]): string[][] =>
  cells.map((row) => row.slice(row.findIndex(Boolean)));

function borderedMatrix(lines: string[][]): Table | undefined {
  const rows = lines.filter(({ length }) => length > 0);
  const names = borderOf(rows);
  if (!names) return undefined;
  const values = lines.map((row) => (row === rows[0] ? [] : row.slice(1)));
  return { python: `[${names.map(nameAsPython).join()}]; ${listed(values)}`, format: 'matrice' };
}

/** Books write a dash for no edge. Its border, or a dash at the end of a row, tells such a matrix from edges. */
function matrixWithDashes(text: string): Table | undefined {
  if (!LONE_DASH.test(text) || text.trim().split('\n', 2 * MAX_VERTICES).length === 2 * MAX_VERTICES)
    return undefined;
  const lines = withoutMargins(cellsOf(text));
  const values = lines.map((row) => row.map((cell) => (DASH.test(cell) ? 'inf' : cell)));
  const rows = values.filter(({ length }) => length > 0);
  const isSquare = rows.every((row) => isMatrixRow(row, rows.length));
  const endsInDash = lines.some((row) => [row[0], row.at(-1)].some((cell = '') => DASH.test(cell)));
  return isSquare && endsInDash && rows.length > 1
    ? { python: listed(values), format: 'matrice' }
    : borderedMatrix(values);
}

/** Undefined when the text is no table. */
export function readTable(text: string, format?: GraphFormat): Table | undefined {
  const dashed = matrixWithDashes(text);
  if (dashed) return dashed;
  const hasEdgeSigns = /[:<>→←↔–—]|--|\s-\s/.test(text.replace(/^[ \t]*#.*/gm, ''));
  if (hasEdgeSigns && !mayHaveTitles(text)) return undefined;
  const cells = cellsOf(text);
  const edges = edgesUnderTitles(cells);
  if (edges) return { python: listed(edges, 2), format: format ?? 'aretes' };
  if (hasEdgeSigns) return undefined;
  const lines = withoutMargins(cells);
  const rows = lines.filter(({ length }) => length > 0);
  if (rows.length < 2 || rows.slice(1).some(({ length }) => length < 2)) return undefined;
  if (rows.some(({ length }) => length > MAX_VERTICES + 1) && !text.includes('-')) throw tooManyVertices();

  const bordered = borderedMatrix(lines);
  if (bordered) return bordered;
  const edgeLike = looksLikeEdgeTable(rows, format === 'aretes');
  if (!edgeLike && /[\p{L}\d"]-/u.test(text.replace(/\de-\d/gi, ''))) return undefined;
  if (format === 'aretes') refuseDoubtfulTitles(rows, lines.indexOf(rows[0]) + 1);
  const fits = (row: string[]): boolean => isMatrixRow(row, rows.length);
  if (format === 'aretes') return { python: listed(lines, 2), format };
  if (rows.every(fits)) return { python: listed(lines), format };
  if (edgeLike && !rows.some((row) => row.slice(0, 2).some(isValue))) {
    throw new InputError({
      found: 'Ce tableau ne dit pas ce que sont ses lignes.',
      fix: 'Si chaque ligne est une arête, précisez format="aretes".',
      line: lines.indexOf(rows[0]) + 1,
    });
  }
  if (!rows.flat().some(isValue)) return undefined;
  throw new InputError({
    found: 'Ce tableau n’est pas une matrice carrée de nombres.',
    expected:
      'autant de nombres par ligne que de lignes, sans titre ni case vide, et, s’il y a des noms, les mêmes en haut et à gauche.',
    fix: 'Si chaque ligne est une arête, précisez format="aretes".',
    line: lines.findIndex((row) => row.length > 0 && !fits(row)) + 1,
  });
}
