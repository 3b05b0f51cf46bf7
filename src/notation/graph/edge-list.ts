import { quote } from '../../core/french.ts';
import { InputError } from '../../core/input-error.ts';
import { MAX_VERTICES } from '../../core/input.ts';
import { excerpt, parseNumber } from '../text.ts';
import { Draft, tooManyVertices } from './draft.ts';
import { ADJACENCY_FIX, EDGE_EXAMPLES, itemsOf, notAnEdge, type Item, type Term } from './edge-items.ts';

function isTightChain({ terms }: Item): boolean {
  return terms.length === 1 && !terms[0].quoted && terms[0].name.includes('-');
}

/** `A-B-C` is a chain, unless the rest of the text shows that its hyphens may belong to a name. */
function loosened(item: Item, hyphenated: string[], uses: Map<string, number>): Item {
  const { name } = item.terms[0];
  if (item.weight === undefined && hyphenated.includes(name)) return item;
  const parts = name.split('-');
  const apart = item.weight === undefined && parts.every((part) => uses.get(part) === 1);
  if (hyphenated.some((known) => apart || `-${name}-`.includes(`-${known}-`))) {
    throw new InputError({
      found: `Dans ${excerpt(name)}, un tiret peut relier deux sommets ou faire partie d’un nom.`,
      fix: `Entourez d’espaces les tirets qui relient (${quote('Saint-Malo - Rennes')}), ou mettez le nom entre guillemets.`,
      line: item.line,
    });
  }
  const terms = parts.map((part) => ({ name: part, quoted: false }));
  return { ...item, terms, connectors: parts.slice(1).map(() => '-') };
}

function readItems(text: string): Item[] {
  const items: Item[] = [];
  const uses = new Map<string, number>();
  const hyphenated = new Set<string>();
  const certain = new Set<string>();
  for (const item of itemsOf(text)) {
    const tight = isTightChain(item);
    for (const { name } of item.terms) {
      for (const part of tight ? name.split('-') : [name]) uses.set(part, (uses.get(part) ?? 0) + 1);
      if (!tight && name.includes('-')) hyphenated.add(name);
      if (!tight) certain.add(name);
    }
    // The true count comes later; this one only stops a huge text early.
    if (certain.size > MAX_VERTICES || uses.size > 4 * MAX_VERTICES) throw tooManyVertices(item.line);
    items.push(item);
  }
  const known = [...hyphenated];
  return items.map((item) => (isTightChain(item) ? loosened(item, known, uses) : item));
}

/** Whether an unquoted name is more likely a missing comma, a missing colon or another notation. */
function looksMistyped({ name, quoted }: Term, alone: boolean, names: Set<string>): boolean {
  if (quoted) return false;
  if (/^$|^-|-$|^["«“]|["»”]$|[=[\]{}|]|\(\s*[\d.]+\s*\)$|^[^(]*\)|\([^)]*$|^[^<]*>/.test(name)) return true;
  const words = name.split(/\s+/);
  if (words.length === 1) return false;
  const isNumber = (word: string): boolean => parseNumber(word) !== undefined;
  if (words.every((word) => word.length === 1 || isNumber(word)) || words[0] === words[1]) return true;
  const stem = words.slice(0, -1);
  return isNumber(words[stem.length]) && (names.has(stem.join(' ')) || (alone && stem.length > 1));
}

function checkNames(items: Item[]): void {
  const names = new Set(items.flatMap(({ terms }) => terms.map(({ name }) => name)));
  const lone = new Set<string>();
  for (const item of items) {
    const { terms, text, line } = item;
    const alone = terms.length === 1;
    const odd = terms.find((term) => looksMistyped(term, alone, names));
    if (odd) {
      const fix = `Si ${excerpt(odd.name)} est bien le nom d’un sommet, mettez-le entre guillemets.`;
      throw notAnEdge(item, odd.name === '' ? undefined : fix);
    }
    if (alone && item.weight !== undefined) throw notAnEdge(item, ADJACENCY_FIX);
    if (alone && lone.has(terms[0].name)) {
      const found = `Le sommet ${excerpt(text)} est écrit seul deux fois\u00a0: une virgule ne relie pas deux sommets.`;
      throw new InputError({ found, expected: EDGE_EXAMPLES, line });
    }
    if (alone) lone.add(terms[0].name);
  }
}

/** Among arrows, a plain dash goes both ways. A chain's weight is that of each of its edges. */
export function readEdgeList(text: string): Draft {
  const items = readItems(text);
  checkNames(items);
  const draft = new Draft();
  const pointsRight = (connector: string): boolean => /[>→⟶⇒↔⟷⇄]/.test(connector);
  const pointsLeft = (connector: string): boolean => /[<←⟵↔⟷⇄]/.test(connector);
  const arrows = items.some(({ connectors }) => connectors.some((c) => pointsRight(c) || pointsLeft(c)));
  if (arrows) draft.direction = 'directed';
  for (const { terms, connectors, weight, line } of items) {
    draft.addVertex(terms[0].name, line);
    connectors.forEach((connector, i) => {
      const [right, left] = [pointsRight(connector), pointsLeft(connector)];
      const [from, to] = left && !right ? [terms[i + 1], terms[i]] : [terms[i], terms[i + 1]];
      draft.addLink({ from: from.name, to: to.name, weight, line, mutual: arrows && left === right });
    });
  }
  return draft;
}
