// Writes a graph in each notation. None of them holds the start, the goal or the positions.
import type { Arc, GraphInput } from '../core/input.ts';
import { compareNames, printName } from './names.ts';

export type Printable = Pick<GraphInput, 'labels' | 'adjacency' | 'directed' | 'weighted'>;

interface Edge extends Arc {
  from: number;
}

function edgesOf({ adjacency, directed }: Printable): Edge[] {
  return adjacency.flatMap((arcs, from) =>
    arcs.filter(({ to }) => directed || from <= to).map((arc) => ({ from, ...arc })),
  );
}

function pythonName(label: string): string {
  return /^(0|[1-9]\d{0,14})$/.test(label) ? label : JSON.stringify(label);
}

function pythonNeighbours({ labels, weighted }: Printable, arcs: Arc[]): string {
  const items = arcs.map(({ to, weight }) =>
    weighted ? `(${pythonName(labels[to])}, ${weight})` : pythonName(labels[to]),
  );
  return `[${items.join(', ')}]`;
}

function indented(lines: string[]): string {
  return lines.map((line) => `    ${line},\n`).join('');
}

/** Whether an edge list, which puts vertices and neighbours in ascending order, would change nothing. */
export function isAscending({ labels, adjacency }: Printable): boolean {
  return (
    labels.every((label, i) => i === 0 || compareNames(labels[i - 1], label) < 0) &&
    adjacency.every((arcs) => arcs.every(({ to }, i) => i === 0 || arcs[i - 1].to < to))
  );
}

/** One line per vertex that an edge leaves from, and per lone vertex. */
export function printEdgeList(graph: Printable): string {
  const names = graph.labels.map(printName);
  const edges = edgesOf(graph);
  const linked = new Set(edges.flatMap(({ from, to }) => [from, to]));
  const lines = names.map((name, vertex): string[] => (linked.has(vertex) ? [] : [name]));
  for (const { from, to, weight } of edges) {
    const edge = `${names[from]} ${graph.directed ? '->' : '-'} ${names[to]}`;
    lines[from].push(graph.weighted ? `${edge} : ${weight}` : edge);
  }
  return lines
    .filter(({ length }) => length > 0)
    .map((items) => items.join(', '))
    .join('\n');
}

/** Keeps the order of vertices and of neighbours. */
export function printDictionary(graph: Printable): string {
  const rows = graph.adjacency.map(
    (arcs, vertex) => `${pythonName(graph.labels[vertex])}: ${pythonNeighbours(graph, arcs)}`,
  );
  return `{\n${indented(rows)}}`;
}

/** Vertices are numbered from 0, whatever their labels. */
export function printLists(graph: Printable): string {
  const numbered = { ...graph, labels: graph.labels.map((_, vertex) => String(vertex)) };
  return `[\n${indented(graph.adjacency.map((arcs) => pythonNeighbours(numbered, arcs)))}]`;
}

function roster({ labels }: Printable): string {
  return `sommets = [${labels.map(pythonName).join(', ')}]`;
}

/** A matrix cannot hold an edge of weight 0. */
export function printMatrix(graph: Printable): string {
  const rows = graph.adjacency.map((arcs) => {
    const row = graph.labels.map(() => 0);
    for (const { to, weight } of arcs) row[to] = weight;
    return `[${row.join(', ')}]`;
  });
  return `${roster(graph)}\nmatrice = [\n${indented(rows)}]`;
}

export function printTuples(graph: Printable): string {
  const names = graph.labels.map(pythonName);
  const tuples = edgesOf(graph).map(
    ({ from, to, weight }) => `(${names[from]}, ${names[to]}${graph.weighted ? `, ${weight}` : ''})`,
  );
  return `${roster(graph)}\naretes = [\n${indented(tuples)}]`;
}
