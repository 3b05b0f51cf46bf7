// The ways in which a Python value can describe a graph.
import { quote } from '../../core/french.ts';
import { InputError } from '../../core/input-error.ts';
import { Draft } from '../graph/draft.ts';
import { excerpt } from '../text.ts';
import { atomOf, isCollection, type Collection, type Dictionary, type Value } from './value.ts';

export function misplaced({ text, line }: Value, what: string, expected: string): InputError {
  return new InputError({
    found: `${excerpt(text.replace(/\s+/g, ' '))} n’est pas ${what}.`,
    expected,
    line,
  });
}

export function nameOf(value: Value): string {
  const atom = atomOf(value);
  if (typeof atom === 'string' || Number.isInteger(atom)) return String(atom);
  throw misplaced(value, 'un nom de sommet', 'un entier ou une chaîne.');
}

/** An infinite weight, like None, says that there is no edge. */
function link(draft: Draft, from: string, end: Value, weighing?: Value): void {
  const [to, { line }] = [nameOf(end), end];
  if (!weighing) return draft.addLink({ from, to, line });
  const weight = atomOf(weighing);
  if (weight === Infinity || weight === null) return draft.addVertex(to, line);
  if (typeof weight !== 'number') throw misplaced(weighing, 'un poids', 'un nombre, placé après le sommet.');
  draft.addLink({ from, to, weight, line });
}

function addNeighbours(draft: Draft, from: string, row: Value): void {
  if (row.kind === 'dict') return row.entries.forEach(([end, weight]) => link(draft, from, end, weight));
  if (!isCollection(row)) throw misplaced(row, 'une liste de voisins', `par exemple ['B', 'C'], ou [].`);
  if (row.kind !== 'set') draft.ordered.add(from);
  for (const item of row.items) {
    if (item.kind === 'atom') link(draft, from, item);
    else if (isCollection(item) && item.kind !== 'set' && item.items.length === 2)
      link(draft, from, item.items[0], item.items[1]);
    else throw misplaced(item, 'un voisin', `un sommet, ou un couple (sommet, poids) comme ('B', 2.5).`);
  }
}

export function adjacencyDraft(names: string[], rows: Value[]): Draft {
  const draft = new Draft();
  draft.direction = 'by-symmetry';
  names.forEach((name, vertex) => {
    const { line } = rows[vertex];
    if (draft.names.has(name)) {
      const fix = 'Réunissez ses voisins en une seule liste.';
      throw new InputError({ found: `Le sommet ${quote(name)} est défini deux fois.`, fix, line });
    }
    draft.addVertex(name, line);
  });
  return draft;
}

/** A neighbour needs no key of its own, but a number without one may well be a weight in the wrong place. */
function checkKeylessNumbers({ links }: Draft, keys: string[]): void {
  const known = new Set(keys);
  const stray = links.find(({ to }) => !known.has(to) && Number.isInteger(Number(to)));
  if (!stray) return;
  const amongWords = keys.every((key) => Number.isNaN(Number(key)));
  const weightsFirst = links.length > 1 && links.every(({ weight }) => known.has(String(weight)));
  if (!amongWords && !weightsFirst) return;
  throw new InputError({
    found: `Parmi les voisins de ${quote(stray.from)}, ${stray.to} peut être un sommet ou un poids.`,
    fix: `Écrivez des couples (sommet, poids), dans cet ordre, ou donnez sa liste au sommet\u00a0: ${stray.to}: [].`,
    line: stray.line,
  });
}

export function fromDictionary({ entries }: Dictionary): Draft {
  if (entries.some(([, value]) => value.kind === 'atom') && entries.every(([key]) => key.kind === 'tuple')) {
    const draft = new Draft();
    for (const [key, weight] of entries) {
      if (!isCollection(key) || key.items.length !== 2)
        throw misplaced(key, 'une arête', `un couple ('A', 'B').`);
      draft.addVertex(nameOf(key.items[0]), key.line);
      link(draft, nameOf(key.items[0]), key.items[1], weight);
    }
    return draft;
  }
  const names = entries.map(([key]) => nameOf(key));
  const rows = entries.map(([, row]) => row);
  const draft = adjacencyDraft(names, rows);
  rows.forEach((row, vertex) => addNeighbours(draft, names[vertex], row));
  checkKeylessNumbers(draft, names);
  return draft;
}

export function fromLists({ items: rows }: Collection): Draft {
  const names = rows.map((_, vertex) => String(vertex));
  const draft = adjacencyDraft(names, rows);
  rows.forEach((row, vertex) => addNeighbours(draft, names[vertex], row));
  const stray = draft.links.find(({ to }) => !(Number(to) >= 0 && Number(to) < rows.length));
  if (!stray) return draft;
  throw new InputError({
    found: `Le voisin ${quote(stray.to)} du sommet ${stray.from} n’a pas de liste.`,
    expected: `des sommets numérotés de 0 à ${rows.length - 1} ou, pour une matrice, ${rows.length} valeurs par ligne.`,
    line: stray.line,
  });
}

export function fromEdges({ items }: Collection): Draft {
  const draft = new Draft();
  for (const edge of items) {
    if (!isCollection(edge) || edge.items.length < 2 || edge.items.length > (edge.kind === 'set' ? 2 : 3))
      throw misplaced(edge, 'une arête', `un couple ('A', 'B') ou un triplet ('A', 'B', 2.5).`);
    draft.addVertex(nameOf(edge.items[0]), edge.line);
    link(draft, nameOf(edge.items[0]), edge.items[1], edge.items[2]);
  }
  return draft;
}
