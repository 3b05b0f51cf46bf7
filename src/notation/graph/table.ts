// A table copied from a book or a spreadsheet, rewritten line for line as Python.
import { InputError } from '../../core/input-error.ts';
import { MAX_VERTICES } from '../../core/input.ts';
import type { GraphFormat } from '../formats.ts';
import { parseNumber } from '../text.ts';
import { tooManyVertices } from './draft.ts';

const INFINITY = /^\+?(inf|∞)$/i;

function isValue(cell: string): boolean {
  return INFINITY.test(cell) || parseNumber(cell) !== undefined;
}

function asPython(cell: string): string {
  return INFINITY.test(cell) ? 'inf' : JSON.stringify(parseNumber(cell) ?? cell);
}

/** Semicolons and tabulations leave the comma free to be decimal. */
function cellsOf(text: string): string[][] {
  const separator = [/;/, /\t/, /,/].find((sign) => sign.test(text.replace(/^\s+|\s+$/gm, ''))) ?? /\s+/;
  return text.split('\n').map((line) => {
    const inner = line.replace(/^[\s,;]+/, '').replace(/(?<![\s,;])[\s,;]+$/, '');
    if (inner === '' || inner.startsWith('#')) return [];
    return inner.split(separator).map((cell) => cell.trim().replace(/^"(.*)"$/, '$1'));
  });
}

function listed(lines: string[][]): string {
  return `[${lines.map((row) => (row.length > 0 ? `[${row.map(asPython).join()}],` : '')).join('\n')}]`;
}

/** Undefined when the text is no table. */
export function tableAsPython(text: string, format?: GraphFormat): string | undefined {
  if (/[:<>→←↔–—]|--|\s-\s/.test(text)) return undefined;
  const lines = cellsOf(text);
  const rows = lines.filter(({ length }) => length > 0);
  const [head, ...body] = rows;
  if (body.length === 0 || body.some(({ length }) => length < 2)) return undefined;
  if (rows.some(({ length }) => length > MAX_VERTICES + 1) && !text.includes('-')) throw tooManyVertices();

  const names = head.slice(-body.length);
  if (body.length > 1 && body.every((row, i) => row[0] === names[i] && row.length === body.length + 1)) {
    const values = lines.map((row) => (row === head ? [] : row.slice(1)));
    if (head.length === body.length || !head.every(isValue))
      return `[${names.map(asPython).join()}]; ${listed(values)}`;
  }
  if (/[\p{L}\d"]-/u.test(text.replace(/\de-\d/gi, ''))) return undefined;
  const fits = (row: string[]): boolean => row.length === rows.length && row.every(isValue);
  if (format === 'aretes' || rows.every(fits)) return listed(lines);
  if (!rows.flat().some(isValue)) return undefined;
  throw new InputError({
    found: 'Ce tableau n’est pas une matrice carrée de nombres.',
    expected: 'autant de nombres par ligne que de lignes, sans titre ni case vide.',
    fix: 'Si chaque ligne est une arête, précisez format="aretes".',
    line: lines.findIndex((row) => row.length > 0 && !fits(row)) + 1,
  });
}
