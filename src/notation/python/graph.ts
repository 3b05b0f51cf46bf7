// Chooses how to read a Python value as a graph, and asks when two readings differ.
import { InputError, isInputError } from '../../core/input-error.ts';
import { MAX_VERTICES } from '../../core/input.ts';
import type { GraphFormat } from '../formats.ts';
import { assemble, checkWeights, isSymmetric } from '../graph/assemble.ts';
import { tooManyVertices, type Draft } from '../graph/draft.ts';
import { choices } from '../text.ts';
import { readLiterals } from './literals.ts';
import { fromMatrix, fromNamedMatrix } from './matrix.ts';
import { fromDictionary, fromEdges, fromLists, misplaced, nameOf } from './shapes.ts';
import { survey } from './survey.ts';
import { isCollection, type Collection, type Value } from './value.ts';

const READERS = { liste: fromLists, matrice: fromMatrix, aretes: fromEdges };
const WORDS = {
  liste: 'des listes d’adjacence',
  matrice: 'une matrice d’adjacence',
  aretes: 'une liste d’arêtes',
};
const EXAMPLES = `par exemple {'A': ['B'], 'B': []} ou [[1], [0]].`;

function attempt(format: GraphFormat, rows: Collection): Draft | undefined {
  try {
    const draft = READERS[format](rows);
    checkWeights(draft.links);
    return draft;
  } catch (error) {
    if (isInputError(error)) return undefined;
    throw error;
  }
}

function hasLoop({ links }: Draft): boolean {
  return links.some(({ from, to }) => from === to);
}

function repeats({ links }: Draft): boolean {
  return new Set(links.map(({ from, to }) => `${from}\n${to}`)).size < links.length;
}

/** The formats in which someone could have meant these rows. There is always one, if only to say what is wrong. */
function plausibleFormats(rows: Collection): GraphFormat[] {
  const cells = rows.items.map((row) =>
    isCollection(row) && row.items.every(({ kind }) => kind === 'atom') ? row.items : [],
  );
  const square = rows.items.every((row, i) => row.kind !== 'set' && cells[i].length === cells.length);
  const short = cells.every(({ length }) => length === 2 || length === 3);
  if (rows.kind === 'set') return ['aretes'];

  const matrix = square ? attempt('matrice', rows) : undefined;
  const edges = short ? attempt('aretes', rows) : undefined;
  const simpleEdges = edges && !hasLoop(edges) && !repeats(edges);
  if (rows.items.every(({ kind }) => kind === 'tuple') && cells.every(({ length }) => length > 1)) {
    if (!short) return [square ? 'matrice' : cells.length > 1 && attempt('liste', rows) ? 'liste' : 'aretes'];
    return matrix && !hasLoop(matrix) ? ['aretes', 'matrice'] : ['aretes'];
  }
  const lists = attempt('liste', rows);
  const formats: GraphFormat[] = [];
  if (lists && !repeats(lists)) formats.push('liste');
  if (matrix) formats.push('matrice');
  const evident = (matrix && !hasLoop(matrix)) || (lists && isSymmetric(lists) && !hasLoop(lists));
  if (formats.length > 0) return simpleEdges && !evident ? [...formats, 'aretes'] : formats;
  const named = cells.some((row) =>
    row.some((cell) => cell.kind === 'atom' && typeof cell.atom === 'string'),
  );
  if (square && !(named && short)) return ['matrice'];
  if (simpleEdges || (named && short)) return ['aretes'];
  // Rows that repeat a neighbour are a matrix with a value too many or too few.
  return [lists ? 'matrice' : 'liste'];
}

function chooseFormat(rows: Collection, names: string[] = []): GraphFormat {
  const formats = plausibleFormats(rows);
  // Adjacency lists and these edges number their vertices; only a matrix leaves room for other names.
  if (formats.includes('matrice') && names.some((name) => Number.isNaN(Number(name)))) return 'matrice';
  if (formats.length === 1) return formats[0];
  const graphs = formats.map((format) => JSON.stringify(assemble(READERS[format](rows), true).adjacency));
  if (new Set(graphs).size === 1) return formats[0];
  throw new InputError({
    found: `Ces listes peuvent se lire comme ${choices(formats.map((format) => WORDS[format]))}`,
    fix: `Précisez ${choices(formats.map((format) => `format="${format}"`))}`,
    line: rows.line,
  });
}

function isRoster(value: Value): boolean {
  return isCollection(value) && value.items.length > 0 && value.items.every(({ kind }) => kind === 'atom');
}

/** A flat list beside the graph names a matrix's rows, or adds the vertices that no edge mentions. */
function readValue(value: Value, roster: Collection | undefined, format?: GraphFormat): Draft {
  const names = roster?.items.map(nameOf);
  let draft: Draft;
  if (value.kind === 'dict') {
    const matrix = format === 'liste' ? undefined : fromNamedMatrix(value);
    if (format === 'matrice' && !matrix)
      throw misplaced(value, 'une matrice', 'une liste de lignes, ou pas de format.');
    draft = matrix ?? fromDictionary(value);
  } else if (isCollection(value)) {
    const chosen = format ?? chooseFormat(value, names);
    if (roster && chosen === 'matrice') {
      if (roster.kind !== 'set' && roster.items.length === value.items.length)
        return fromMatrix(value, names);
      throw misplaced(
        roster,
        'la liste des sommets de la matrice',
        `une liste de ${value.items.length} noms.`,
      );
    }
    draft = READERS[chosen](value);
  } else throw misplaced(value, 'un graphe', EXAMPLES);
  if (!roster || !names) return draft;
  const stray = [...draft.names].find((name) => !names.includes(name));
  if (stray !== undefined)
    throw misplaced(roster, 'la liste des sommets', `tous les sommets, dont ${stray}.`);
  for (const name of names) draft.addVertex(name, roster.line);
  return draft;
}

export function readPythonGraph(text: string, format?: GraphFormat): Draft {
  // One spare, for the "inf" of float("inf").
  if (survey(text, MAX_VERTICES + 1) > MAX_VERTICES + 1) throw tooManyVertices();
  const values = readLiterals(text);
  const roster = values.length > 1 ? values.filter(isCollection).find(isRoster) : undefined;
  const [graph, second] = values.filter((value) => value !== roster);
  if (!graph) throw new InputError({ found: 'Ce Python ne contient pas de graphe.', expected: EXAMPLES });
  if (second) {
    throw new InputError({
      found: 'Ce Python contient plusieurs graphes.',
      fix: 'N’en gardez qu’un.',
      line: second.line,
    });
  }
  if (isRoster(graph)) throw misplaced(graph, 'un graphe', EXAMPLES);
  if (isCollection(graph) && graph.items.length > MAX_VERTICES && format !== 'aretes') {
    const edgeLike = graph.items.every((row) => isCollection(row) && [2, 3].includes(row.items.length));
    if (!edgeLike) throw tooManyVertices();
  }
  return readValue(graph, roster, format);
}
