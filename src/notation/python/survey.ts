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
  const leaders = new Set<string>();
  let depth = 0;
  let rowLength = 0;
  let leading = false;
  let least = 0;
  for (const [token] of text.matchAll(new RegExp(String.raw`#.*|${QUOTED}|[\p{L}\d_.]+|[[\](){},]`, 'gu'))) {
    if ('[({'.includes(token)) {
      if (++depth > MAX_DEPTH) throw new InputError({ found: 'Ce Python a trop de parenthèses imbriquées.' });
      if (depth === 1) leading = true;
      if (depth === 2) rowLength = 0;
    } else if ('])}'.includes(token)) depth--;
    else if (token === ',') {
      if (depth === 1) leading = true;
      if (depth === 2) rowLength++;
    } else if (token[0] !== '#') {
      // Each row opens with a key or a neighbour or, in a matrix, stands for a vertex itself.
      if (leading) leaders.add(token.replace(/['"]/g, ''));
      if (/^['"]/.test(token)) strings.add(token.slice(1, -1));
      leading = false;
    }
    least = Math.max(least, strings.size, leaders.size, rowLength);
    if (least > enough) break;
  }
  return least;
}
