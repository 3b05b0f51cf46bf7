// Writes a graph as edges or as a Python dictionary. Neither holds the start, the goal or the positions.
import { edgesOf } from '../core/drawn-graph.ts';
import type { Arc, GraphInput } from '../core/input.ts';
import { areAscending, printName } from './names.ts';

type Printable = Pick<GraphInput, 'labels' | 'adjacency' | 'directed' | 'weighted'>;

function pythonName(label: string): string {
  return /^(0|[1-9]\d{0,14})$/.test(label) ? label : JSON.stringify(label);
}

function pythonNeighbours({ labels, weighted }: Printable, arcs: Arc[]): string {
  const items = arcs.map(({ to, weight }) =>
    weighted ? `(${pythonName(labels[to])}, ${weight})` : pythonName(labels[to]),
  );
  return `[${items.join(', ')}]`;
}

/** Whether an edge list, which puts vertices and neighbours in ascending order, would change nothing. */
export function isAscending({ labels, adjacency }: Printable): boolean {
  return (
    areAscending(labels) &&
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
    (arcs, vertex) => `    ${pythonName(graph.labels[vertex])}: ${pythonNeighbours(graph, arcs)},\n`,
  );
  return `{\n${rows.join('')}}`;
}
