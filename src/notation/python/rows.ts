import { InputError } from '../../core/input-error.ts';
import { MAX_CELLS } from '../../core/input.ts';
import { tooManyCells, type Row } from '../map/cells.ts';
import { readLiterals } from './literals.ts';
import { misplaced } from './shapes.ts';
import { survey } from './survey.ts';
import { atomOf, isCollection, type Value } from './value.ts';

const EXAMPLES = `par exemple ["D.#", "..A"] ou [[0, 1], [0, 0]].`;

function cellOf(value: Value): string {
  const atom = atomOf(value);
  const cell = String(typeof atom === 'boolean' ? Number(atom) : atom);
  if (cell.length !== 1) throw misplaced(value, 'une case', 'un seul chiffre ou un seul caractère.');
  return cell;
}

/** A map written as a Python list of strings, or of lists of cells. */
export function readPythonRows(text: string): Row[] {
  if ((text.match(/[\w'"] *[,\]]/g)?.length ?? 0) > MAX_CELLS) throw tooManyCells();
  survey(text, Infinity);
  const [grid, second] = readLiterals(text);
  if (!grid || second || !isCollection(grid)) {
    throw new InputError({
      found: 'Ce Python doit contenir une seule liste de rangées.',
      expected: EXAMPLES,
    });
  }
  return grid.items.map((row) => {
    if (isCollection(row)) return { text: row.items.map(cellOf).join(''), line: row.line };
    if (typeof atomOf(row) === 'string') return { text: row.text.slice(1, -1), line: row.line };
    throw misplaced(row, 'une rangée', EXAMPLES);
  });
}
