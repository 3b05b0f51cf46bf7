import { quote } from '../../core/french.ts';
import { InputError } from '../../core/input-error.ts';
import { MAX_VERTICES } from '../../core/input.ts';
import { excerpt } from '../text.ts';
import { refuseThousandsMarks } from './cells.ts';
import { Draft, tooManyVertices } from './draft.ts';
import { itemsOf, pointsLeft, pointsRight, type Item } from './edge-items.ts';
import { refuseSlips } from './slips.ts';

/** The words that give away a place's name: `Lyon-Saint-Étienne`, `Nice-Aix-en-Provence`. */
const COMPOUND =
  /(?:^|-)(?:Sainte?-\p{Lu}|(?:L[ae]|Les)-\p{Lu}\p{Ll}{2})|\p{Lu}\p{Ll}+-(?:sur|sous|en|de|du|des|la|le|les|lès)-\p{Lu}/u;

function isTightChain({ terms }: Item): boolean {
  return terms.length === 1 && !terms[0].quoted && terms[0].name.includes('-');
}

/** `A-B-C` is a chain, unless the rest of the text shows that its hyphens may belong to a name. */
function loosened(item: Item, hyphenated: string[], uses: Map<string, number>): Item {
  const { name } = item.terms[0];
  if (item.weight === undefined && hyphenated.includes(name)) return item;
  const parts = name.split('-');
  const apart = item.weight === undefined && parts.every((part) => uses.get(part) === 1);
  if (COMPOUND.test(name) || hyphenated.some((known) => apart || `-${name}-`.includes(`-${known}-`))) {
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

/** Among arrows, a plain dash goes both ways. A chain's weight is that of each of its edges. */
export function readEdgeList(text: string): Draft {
  const items = readItems(text);
  refuseSlips(items);
  refuseThousandsMarks(text.split('\n').map((line) => line.match(/(?<=: {0,9})-?\d+[.,]\d+/g) ?? []));
  const draft = new Draft();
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
