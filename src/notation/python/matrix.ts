import { quote } from '../../core/french.ts';
import { InputError } from '../../core/input-error.ts';
import type { Draft } from '../graph/draft.ts';
import { adjacencyDraft, misplaced, nameOf } from './shapes.ts';
import { atomOf, isCollection, type Collection, type Dictionary, type Value } from './value.ts';

/** One mark for "no edge" per matrix: beside inf, a 0 could be an edge of weight 0, and −1 is a trap. */
function checkAbsences(cells: Value[][], line: number): void {
  const apart = new Set(cells.flatMap((row, i) => row.filter((_, j) => i !== j).map(atomOf)));
  const infinite = apart.has(Infinity) || apart.has(null);
  const doubtful = infinite ? apart.has(0) && '0' : apart.has(-1) && !apart.has(0) && '-1';
  if (!doubtful) return;
  throw new InputError({
    found: `Dans cette matrice, ${doubtful} peut être un poids ou l’absence d’arête.`,
    fix: `Notez toutes les absences inf, ou écrivez les arêtes une à une\u00a0: ${quote(`A -> B : ${doubtful}`)}.`,
    line,
  });
}

export function fromMatrix(matrix: Collection, labels?: string[]): Draft {
  const rows = matrix.items;
  const cells = rows.map((row) => {
    if (isCollection(row) && row.kind !== 'set' && row.items.length === rows.length) return row.items;
    throw misplaced(row, 'une ligne de cette matrice', `${rows.length} valeurs, autant que de lignes.`);
  });
  checkAbsences(cells, matrix.line);
  const names = labels ?? rows.map((_, vertex) => String(vertex));
  const draft = adjacencyDraft(names, rows);
  cells.forEach((row, i) => {
    row.forEach((cell, j) => {
      const atom = atomOf(cell);
      if (typeof atom === 'string' || atom === undefined)
        throw misplaced(cell, 'un coefficient de matrice', 'un nombre, True, False, None ou inf.');
      if (atom && atom !== Infinity)
        draft.addLink({ from: names[i], to: names[j], weight: Number(atom), line: cell.line });
    });
  });
  if (draft.links.every(({ weight }) => weight === 1)) for (const arc of draft.links) arc.weight = undefined;
  return draft;
}

/** A dictionary that gives each pair of vertices a value, with zeros along its diagonal, is a matrix. */
export function fromNamedMatrix({ entries, text, line }: Dictionary): Draft | undefined {
  if (entries.length < 2 || entries.some(([, row]) => row.kind !== 'dict')) return undefined;
  const names = entries.map(([key]) => nameOf(key));
  const items: Value[] = [];
  for (const [vertex, [, row]] of entries.entries()) {
    const cells = new Map((row as Dictionary).entries.map(([key, cell]) => [nameOf(key), cell]));
    const ordered = names.flatMap((name) => cells.get(name) ?? []);
    if (ordered.length < Math.max(names.length, cells.size) || atomOf(ordered[vertex]) !== 0)
      return undefined;
    items.push({ kind: 'list', items: ordered, text: row.text, line: row.line });
  }
  return fromMatrix({ kind: 'list', items, text, line }, names);
}
