// A table with one edge per row, whose first row may hold titles instead.
import { quote } from '../../core/french.ts';
import { InputError } from '../../core/input-error.ts';
import { excerpt, parseNumber } from '../text.ts';
import { roleOf } from './titled-table.ts';

function isNumber(cell: string): boolean {
  return parseNumber(cell) !== undefined;
}

/** Rows of two or three cells, unless they are rather `A-B, B-C` with a lone vertex or under a list of vertices. */
export function looksLikeEdgeTable(rows: string[][], announced: boolean): boolean {
  if (rows.some(({ length }) => length > 3 || length !== rows[0].length)) return false;
  const plain = rows.map((row) => row.filter((cell) => !/.-./.test(cell)));
  return plain.flat().length > 1 && (announced || plain.slice(1).flat().length > 0);
}

function isApart([first, ...body]: string[][]): boolean {
  return !body.some(([from, to]) => [from, to].some((end) => end === first[0] || end === first[1]));
}

/** Any two words make an edge, so a first row that touches no other could be titles. */
export function refuseDoubtfulTitles(rows: string[][], line: number): void {
  const [first] = rows;
  const weighted = first.length === 3 && isNumber(first[2]);
  const numbered = rows.flat().every(isNumber);
  if (weighted || numbered || !(isApart(rows) || first.slice(0, 2).every(roleOf))) return;
  throw new InputError({
    found: `${excerpt(first.join(', '))} peut être une arête ou une ligne de titres.`,
    fix: `Si ce sont des titres, commencez cette ligne par #. Si c’est une arête, placez-la plus bas, ou écrivez le graphe sous la forme ${quote('A - B')}.`,
    line,
  });
}
