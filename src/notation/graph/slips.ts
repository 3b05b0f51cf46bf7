// A name may hold almost anything, so another notation or a typing slip would read as a graph that nobody meant.
import { quote } from '../../core/french.ts';
import { InputError } from '../../core/input-error.ts';
import { excerpt, parseNumber } from '../text.ts';
import { ADJACENCY_FIX, EDGE_EXAMPLES, notAnEdge, pointsRight, type Item, type Term } from './edge-items.ts';

const STRAY_SIGN = /^$|^-|[-.]$|^["«“]|["»”]$|[=[\]{}|]|\/\/|\(\s*[\d.]+\s*\)$|^[^(]*\)|\([^)]*$|^[^<]*>/;
const STRAY_WORD = /^(graph|flowchart) | et /;
/** A number, with or without a unit, unlike `3D` or `2nde`. */
const QUANTITY = /^\d[\d .]*(?: \S+|[€$%]|k?m|mn|min|m?s|h\d*)?$/;
/** `Lyon 465 km`, `B (4 min)`, unlike `Lyon 3e`. */
const WITH_UNIT =
  /^(.*?\S) \(?\d[\d .]{0,12}(?!(?:[a-e]|er|[èe]?re|[èe]me|nde?|bis|ter)\)?$)([a-zè]+\d*|K[mM]|[€$%])\)?$/;
/** Those that link nothing, Word's own among them. */
const OTHER_ARROW =
  /.[\u2190-\u21ff\u2794-\u27be\u27f0-\u27ff\u2b05-\u2b0d\u2b95\uf0df-\uf0f3\u{1f800}-\u{1f8ff}►▶]./u;
const WEIGHT_IN_ARROW = /-[\d.]+-+>|-- [\d.]+ --+>|\s-+[\d.]+-+\s/;

/** Whether an unquoted name is more likely a missing comma, a missing colon or another notation. */
function looksMistyped({ name, quoted }: Term, alone: boolean, names: Set<string>): boolean {
  if (quoted) return false;
  if (STRAY_SIGN.test(name) || STRAY_WORD.test(name) || (alone && OTHER_ARROW.test(name))) return true;
  const words = name.split(/\s+/);
  if (words.length === 1) return false;
  const isNumber = (word: string): boolean => parseNumber(word) !== undefined;
  if (words.every((word) => word.length === 1 || isNumber(word)) || words[0] === words[1]) return true;
  const stem = words.slice(0, -1);
  return isNumber(words[stem.length]) && (names.has(stem.join(' ')) || (alone && stem.length > 1));
}

function endsWithWeight({ name, quoted }: Term, names: Set<string>): boolean {
  const [, place, unit] = WITH_UNIT.exec(name) ?? [];
  return !quoted && (/^(km|mn|min|€)$/i.test(unit) || names.has(place));
}

function checkItem(item: Item, names: Set<string>): void {
  const { terms } = item;
  const alone = terms.length === 1;
  const odd = terms.find(
    (term) => looksMistyped(term, alone, names) || (item.weight === undefined && endsWithWeight(term, names)),
  );
  if (odd) {
    const fix = `Si ${excerpt(odd.name)} est bien le nom d’un sommet, mettez-le entre guillemets.`;
    throw notAnEdge(item, odd.name === '' ? undefined : fix);
  }
  if (alone && item.weight !== undefined) throw notAnEdge(item, ADJACENCY_FIX);
  if (!terms.some(({ quoted }) => quoted) && WEIGHT_IN_ARROW.test(item.text))
    throw notAnEdge(item, 'Écrivez le poids à la fin, après deux points.');
}

/** `A,B` is not an edge, and `A -> B, C` not a list of successors. */
function checkLoneVertices(items: Item[]): void {
  const linked = new Set(
    items.flatMap(({ terms }) => (terms.length > 1 ? terms.map(({ name }) => name) : [])),
  );
  const lone = new Set<string>();
  items.forEach(({ terms: [{ name }], connectors, line }, i) => {
    if (connectors.length > 0) return;
    const edge = items[i - 1]?.line === line && items[i - 1].connectors.length > 0 ? items[i - 1] : undefined;
    const mayBeSuccessor = edge?.beforeComma && edge.connectors.some(pointsRight);
    if (edge && (linked.has(name) || mayBeSuccessor)) {
      throw new InputError({
        found: `Après ${excerpt(edge.text)}, ${excerpt(name)} peut être un autre voisin ou un sommet isolé.`,
        fix: 'Écrivez chaque arête avec ses deux extrémités, et un sommet isolé sur sa propre ligne ou après un point-virgule.',
        line,
      });
    }
    if (lone.has(name)) {
      const found = `Le sommet ${excerpt(name)} est écrit seul deux fois\u00a0: une virgule ne relie pas deux sommets.`;
      throw new InputError({ found, expected: EDGE_EXAMPLES, line });
    }
    lone.add(name);
  });
}

/** In `Paris - Lyon, 465`, the number is no vertex. Among numbered vertices, it takes one on each line to tell. */
function checkDetachedWeights(items: Item[]): void {
  const edges = items.filter(({ terms }) => terms.length > 1);
  const followed = items.flatMap((edge, i) => {
    const { line, terms = [] } = items[i + 1] ?? {};
    const isQuantity = terms.length === 1 && !terms[0].quoted && QUANTITY.test(terms[0].name);
    return edge.terms.length > 1 && line === edge.line && isQuantity ? { edge, number: terms[0].name } : [];
  });
  const isColumn = edges.length > 1 && new Set(followed.map(({ edge }) => edge.line)).size === edges.length;
  const doubtful = followed.find(({ edge }) => isColumn || edge.terms.every(({ name }) => /^\D/.test(name)));
  if (!doubtful) return;
  const { edge, number } = doubtful;
  throw new InputError({
    found: `Après ${excerpt(edge.text)}, ${number} peut être un poids ou un sommet isolé.`,
    fix: `Écrivez un poids après deux points, comme ${quote('A - B : 2,5')}, et un sommet isolé sur sa propre ligne.`,
    line: edge.line,
  });
}

/** Maths books write the edge from A to B as `AB`. */
function checkJuxtaposed(items: Item[]): void {
  const isPair = ({ terms }: Item): boolean =>
    terms.length === 1 && !terms[0].quoted && /^[A-Z]{2}$/.test(terms[0].name);
  if (items.length < 2 || !items.every(isPair)) return;
  const [from, to] = items[0].terms[0].name;
  throw notAnEdge(
    items[0],
    `Écrivez ${quote(`${from}-${to}`)}, ou mettez ce nom entre guillemets si c’est celui d’un sommet.`,
  );
}

/** Accents and case do tell two names apart: « cote » and « côte » are neighbours in a word ladder. */
function checkLookalikes(items: Item[]): void {
  const spellings = new Map<string, string>();
  for (const { terms, line } of items) {
    for (const { name } of terms.filter(({ quoted }) => !quoted)) {
      const look = name.replaceAll('’', "'").replace(/\s+/g, ' ');
      const first = spellings.get(look) ?? name;
      spellings.set(look, first);
      if (first === name) continue;
      const found = `${quote(first)} et ${quote(name)} ne diffèrent que par une apostrophe ou une espace.`;
      throw new InputError({ found, fix: 'Écrivez ce nom partout de la même façon.', line });
    }
  }
}

export function refuseSlips(items: Item[]): void {
  const names = new Set(items.flatMap(({ terms }) => terms.map(({ name }) => name)));
  for (const item of items) checkItem(item, names);
  checkDetachedWeights(items);
  checkLoneVertices(items);
  checkJuxtaposed(items);
  checkLookalikes(items);
}
