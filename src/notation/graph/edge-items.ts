// Cuts `A-B, B -> C : 4` into items, before anything is decided about hyphens.
import { quote } from '../../core/french.ts';
import { InputError } from '../../core/input-error.ts';
import { QUOTED, unquote } from '../names.ts';
import { excerpt, parseNumber } from '../text.ts';
import { tooManyVertices } from './draft.ts';

export interface Term {
  name: string;
  quoted: boolean;
}

export interface Item {
  terms: Term[];
  /** One between each term and the next. A bare hyphen within a name is not one of them. */
  connectors: string[];
  weight?: number;
  text: string;
  /** Whether a comma follows, rather than a semicolon or the end of the line. */
  beforeComma?: boolean;
  line: number;
}

/** `A-B-C` is one term at this stage: this is room for the longest chain, and keeps the pattern from overflowing. */
const LONGEST_TERM = 25_000;

const ARROW = String.raw`<[-–—=]{1,2}>|[-–—=]{1,2}>|<[-–—]{1,2}|[→⟶⇒←⟵↔⟷⇄]|-{2,3}|[–—−]`;
const BLANK = /[ \t]*(?:(?<!\S)#.*)?/y;
const QUOTED_NAME = new RegExp(QUOTED, 'uy');
const PLAIN_NAME = new RegExp(
  String.raw`(?:(?!${ARROW}|[ \t][-#]|-[\s"«“])[^,;:\n]){1,${LONGEST_TERM}}`,
  'y',
);
const CONNECTOR = new RegExp(`${ARROW}|-`, 'y');
const WEIGHT = /:[^,;\n#]*(?:(?<=:[^.,;]*\d),\d[^,;\n#]*)?/y;
const SEPARATOR = /[,;\n]|$/y;

export const EDGE_EXAMPLES = `des arêtes comme ${quote('A-B, B-C')} ou ${quote('A -> B : 4')}.`;

export const ADJACENCY_FIX = `Pour une liste d’adjacence, écrivez un dictionnaire Python\u00a0: {'A': ['B', 'C']}.`;

export function pointsRight(connector: string): boolean {
  return /[>→⟶⇒↔⟷⇄]/.test(connector);
}

export function pointsLeft(connector: string): boolean {
  return /[<←⟵↔⟷⇄]/.test(connector);
}

export function notAnEdge({ text, line }: Pick<Item, 'text' | 'line'>, fix?: string): InputError {
  return new InputError({
    found: `${excerpt(text)} ne se lit pas comme une arête.`,
    expected: EDGE_EXAMPLES,
    fix,
    line,
  });
}

function weightOf(written: string, item: Item): number {
  const weight = parseNumber(written);
  if (weight !== undefined) return weight;
  const { text, line } = item;
  if (item.terms.length === 1 && !item.terms[0].name.includes('-')) throw notAnEdge(item, ADJACENCY_FIX);
  if (written.includes(',') && new RegExp(`.(${ARROW}|-)`).test(written.trim())) {
    throw new InputError({
      found: `Dans ${excerpt(text)}, la virgule entre deux chiffres peut être décimale ou séparer deux arêtes.`,
      fix: 'Pour séparer deux arêtes, mettez une espace après la virgule, ou un point-virgule.',
      line,
    });
  }
  const found = `Dans ${excerpt(text)}, le poids n’est pas un nombre.`;
  throw new InputError({ found, expected: 'un nombre sans unité, comme 4 ou 2,5.', line });
}

export function* itemsOf(text: string): Generator<Item> {
  let at = 0;
  let line = 1;
  const take = (pattern: RegExp): string | undefined => {
    BLANK.lastIndex = at;
    BLANK.test(text);
    pattern.lastIndex = BLANK.lastIndex;
    const found = pattern.exec(text)?.[0];
    if (found !== undefined) at = pattern.lastIndex;
    return found;
  };
  const separated = (): boolean => {
    const separator = take(SEPARATOR);
    if (separator === '\n') line++;
    return separator !== undefined;
  };
  while (at < text.length) {
    const from = at;
    if (separated()) continue;
    const item: Item = { terms: [], connectors: [], text: '', line };
    const unreadable = (): InputError =>
      notAnEdge({ text: text.slice(from, from + 200).split(/[,;\n]/)[0], line });
    for (;;) {
      const quoted = take(QUOTED_NAME);
      const name = quoted === undefined ? take(PLAIN_NAME)?.trim() : unquote(quoted);
      if (name === undefined) throw unreadable();
      if (name.length === LONGEST_TERM && name.includes('-')) throw tooManyVertices(line);
      item.terms.push({ name, quoted: quoted !== undefined });
      const connector = take(CONNECTOR);
      if (connector === undefined) break;
      item.connectors.push(connector);
    }
    const weight = take(WEIGHT);
    item.text = text.slice(from, at);
    if (weight !== undefined) item.weight = weightOf(weight.slice(1), item);
    if (!separated()) throw unreadable();
    item.beforeComma = text[at - 1] === ',';
    yield item;
  }
}
