// The shapes in which Python code may expect its graph.
import { pointOf } from '../core/cells.ts';
import { arcsFrom } from '../core/graph.ts';
import { FREE, WALL } from '../core/grid.ts';
import type { Input } from '../core/input.ts';
import type { GraphData, Key } from './protocol.ts';
import type { Subject } from './subject.ts';

interface Form extends Pick<GraphData, 'row' | 'indexed' | 'absent'> {
  /** Completes « G est … ». */
  title: string;
  cell?(character: string): number | string;
  /** In an array, a cell is (x, y) rather than (ligne, colonne). */
  columnFirst?: boolean;
}

function arrays(title: string, cell: Form['cell']): [Form, Form] {
  return [
    { row: 'cells', cell, title: `un tableau G[ligne][colonne], ${title}` },
    { row: 'cells', cell, columnFirst: true, title: `un tableau G[y][x], ${title}` },
  ];
}

const walls = arrays('où 1 est un mur', (cell) => Number(cell === WALL));
const costs = arrays('de coûts, où 0 est un mur', (cell) => (cell === FREE ? 1 : Number(cell) || 0));
const text = arrays('de caractères, où # est un mur', (cell) => cell);

const TABLE = {
  dictionnaire: { row: 'list', title: 'un dictionnaire de listes de voisins' },
  poids: { row: 'dict', title: 'un dictionnaire de dictionnaires {voisin: poids}' },
  couples: { row: 'pairs', title: 'un dictionnaire de listes de couples (voisin, poids)' },
  ensembles: { row: 'set', title: 'un dictionnaire d’ensembles de voisins' },
  listes: { row: 'list', indexed: true, title: 'une liste de listes de voisins' },
  'listes-couples': { row: 'pairs', indexed: true, title: 'une liste de listes de couples (voisin, poids)' },
  'couples-inverses': { row: 'swapped', title: 'un dictionnaire de listes de couples (poids, voisin)' },
  matrice: { row: 'matrix', indexed: true, title: 'une matrice d’adjacence, avec 0 sans arête' },
  'matrice-inf': { row: 'matrix', indexed: true, absent: 'inf', title: 'une matrice, avec inf sans arête' },
  'matrice-none': {
    row: 'matrix',
    indexed: true,
    absent: 'None',
    title: 'une matrice, avec None sans arête',
  },
  'matrice-moins-un': {
    row: 'matrix',
    indexed: true,
    absent: '-1',
    title: 'une matrice, avec −1 sans arête',
  },
  tableau: walls[0],
  couts: costs[0],
  texte: text[0],
  'tableau-xy': walls[1],
  'couts-xy': costs[1],
  'texte-xy': text[1],
} satisfies Record<string, Form>;

export type FormName = keyof typeof TABLE;
export const FORMS: Record<FormName, Form> = TABLE;
export const FORM_NAMES = Object.keys(FORMS) as FormName[];

/** The forms that suit an input, the likeliest first. */
export function formsFor(input: Input, code = ''): FormName[] {
  // Code that looks for '#' would run on numbers too, straight through the walls.
  const wantsText = /(['"])[#.]\1/.test(code);
  const hasWeights =
    input.kind === 'graph' ? input.weighted : input.kind === 'grid' && /[2-9]/.test(input.cells);
  const likelihood = (name: FormName): number => {
    if (name === 'poids' && hasWeights) return 2;
    return Number(FORMS[name].row !== 'cells' || name.startsWith('texte') === wantsText);
  };
  return FORM_NAMES.toSorted((a, b) => likelihood(b) - likelihood(a)).filter((name) => {
    const { row, indexed } = FORMS[name];
    if (row === 'cells') return input.kind === 'grid';
    if (row === 'swapped') return hasWeights;
    return input.kind === 'graph' || !indexed;
  });
}

export function keysOf({ input, problem }: Subject, name: FormName): Key[] {
  const { row, indexed, columnFirst } = FORMS[name];
  if (input.kind === 'graph') {
    const numbered = input.labels.every((label) => /^(0|-?[1-9]\d{0,8})$/.test(label));
    return input.labels.map((label, vertex) => (indexed ? vertex : numbered ? Number(label) : label));
  }
  return Array.from({ length: problem.graph.order }, (_, cell) => {
    const { x, y } = pointOf(input, cell);
    return row === 'cells' && !columnFirst ? [y, x] : [x, y];
  });
}

export function graphData(subject: Subject, name: FormName): GraphData {
  const { input, problem } = subject;
  const { row, indexed = false, absent, cell } = FORMS[name];
  const keys = keysOf(subject, name);
  const isWall = (vertex: number): boolean => input.kind === 'grid' && input.cells[vertex] === WALL;
  const arcs = keys.map((_, vertex) => (isWall(vertex) ? [] : arcsFrom(problem.graph, vertex)));
  const data: GraphData = {
    row,
    indexed,
    absent,
    keys,
    arcs: arcs.map((around) => around.map(({ to, weight }) => [to, weight])),
    ends: [problem.start, problem.goal],
    estimates: keys.map((_, vertex) => problem.heuristic.estimate(vertex)),
  };
  if (!cell || input.kind !== 'grid') return data;
  const line = (y: number): string => input.cells.slice(y * input.columns, (y + 1) * input.columns);
  return { ...data, cells: Array.from({ length: input.rows }, (_, y) => Array.from(line(y), cell)) };
}
