import { formatNumber } from '../../core/french.ts';
import { InputError } from '../../core/input-error.ts';
import { QUOTED } from '../names.ts';

const MAX_LENGTH = 6_000_000;
const MAX_DEPTH = 12;

/**
 * Parsing Python is slow, so a quick look refuses what is too long or too deep, and gives a number of
 * vertices that the literal has at least, if it is a graph. It stops once that passes `enough`.
 */
export function survey(text: string, enough: number): number {
  if (text.length > MAX_LENGTH) {
    throw new InputError({ found: `Ce Python dépasse ${formatNumber(MAX_LENGTH)} caractères.` });
  }
  const strings = new Set<string>();
  // The first two values of each row are vertices or, in a matrix, stand in a row that is one.
  let columns: Set<string>[] = [];
  let column: Set<string> | undefined;
  let depth = 0;
  let commas = 0;
  let shortLists = 0;
  let least = 0;
  for (const [token] of text.matchAll(new RegExp(String.raw`#.*|${QUOTED}|[\p{L}\d_.]+|[[\](){},]`, 'gu'))) {
    if ('[({'.includes(token)) {
      if (++depth > MAX_DEPTH) throw new InputError({ found: 'Ce Python a trop de parenthèses imbriquées.' });
      if (depth === 1) [column] = columns = [new Set(), new Set()];
      if (depth === 2) commas = 0;
    } else if ('])}'.includes(token)) {
      // Too short for an edge, so it is a vertex's row.
      if (depth-- === 2 && token === ']' && commas === 0) shortLists++;
    } else if (token === ',') {
      if (depth === 1) column = columns[0];
      if (depth === 2) column = columns[++commas];
    } else if (token[0] !== '#') {
      column?.add(token.replace(/['"]/g, ''));
      least = Math.max(least, column?.size ?? 0);
      column = undefined;
      if (/^['"]/.test(token)) strings.add(token.slice(1, -1));
    }
    least = Math.max(least, strings.size, commas, shortLists);
    if (least > enough) break;
  }
  return least;
}
