// Rewrites a formula as people write it into the JavaScript-like text that jsep reads.
import { fold, quote } from '../core/french.ts';
import { InputError } from '../core/input-error.ts';
import { excerpt, tidy } from './text.ts';

/** jsep forgets parentheses, which tell `(-dx)^2` from `-dx^2`: each group becomes a call to this name. */
export const GROUP = '$';

const MAX_DEPTH = 20;
const SIGNS: Record<string, string> = {
  ...{ '^': '**', '²': '**2', '³': '**3', '×': '*', '·': '*', '⋅': '*', '÷': '/', '−': '-', '–': '-' },
  ...{ '√': ' sqrt ', δ: 'd', '∆': 'd', '[': '(', ']': ')' },
};
const TOKEN = /\d+(?:\.\d+)?(?:e[-+]?\d+)?|\.\d+|d[xy](?=d[xy])|[a-z_]\w*|\*\*|\S/gu;

function plain(text: string): string {
  return fold(tidy(text))
    .replace(/^\s*h\s*(\([^)]*\))?\s*=|\b(math|np)\./g, '')
    .replace(/√\s*(\d+(?:[.,]\d+)?|d[xy])/g, '√($1)')
    .replace(/\|([^|]+)\|/g, ' abs($1)')
    .replace(/./g, (sign) => SIGNS[sign] ?? sign);
}

/** A comma between digits is decimal, but where it could also part two arguments, the reader must say. */
function withDecimalPoints(text: string): string {
  const parting: boolean[] = [];
  return text.replace(
    /(min|max|pow|hypot)?\s*\(|\)|(?<=\d),(?=\d)/g,
    (found, name: string | undefined, at: number) => {
      if (found === ')' && parting.pop() === undefined) {
        throw new InputError({ found: 'Une parenthèse se ferme sans avoir été ouverte.' });
      }
      if (found.endsWith('(') && parting.push(name !== undefined) > MAX_DEPTH) {
        throw new InputError({ found: `La formule a plus de ${MAX_DEPTH} niveaux de parenthèses.` });
      }
      if (found !== ',') return found;
      if (!parting.at(-1) || text.includes(';')) return '.';
      const [before, after] = [/\d+$/.exec(text.slice(0, at))?.[0], /\d+/.exec(text.slice(at))?.[0]];
      throw new InputError({
        found: `Entre ces parenthèses, ${quote(`${before},${after}`)} peut être un nombre décimal ou deux nombres.`,
        fix: `Écrivez ${quote(`${before}.${after}`)} ou ${quote(`${before}, ${after}`)}.`,
      });
    },
  );
}

export function formulaSource(text: string): string {
  const source = withDecimalPoints(plain(text)).replaceAll(';', ',');
  if (source.split('(').length > source.split(')').length) {
    throw new InputError({ found: 'Il manque une parenthèse fermante.' });
  }
  const tokens = source.match(TOKEN) ?? [];
  const pieces = tokens.map((token, i) => {
    if (!/^(\w|\.\d|[-+*/(),])/.test(token)) {
      const found = `Le signe ${excerpt(token)} n’a pas de sens dans une formule.`;
      throw new InputError({ found, expected: 'les opérations +, -, *, / et ^.' });
    }
    const previous = tokens[i - 1] ?? '';
    const afterValue = /^([\d.)]|d[xy]$)/.test(previous);
    if (/^[\d.]/.test(token) && afterValue) {
      throw new InputError({ found: `Il manque une opération avant ${quote(token)}.` });
    }
    const product = afterValue && /^[a-z(]/.test(token) ? '* ' : '';
    const opensGroup = token === '(' && (afterValue || !/^[a-z_]/.test(previous));
    return product + (opensGroup ? GROUP : '') + token;
  });
  return pieces.join(' ');
}
