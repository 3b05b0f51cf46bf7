import type { Graph } from './graph.ts';
import { NONE } from './input.ts';
import { IntList } from './int-list.ts';

export const Mark = { unknown: 0, waiting: 1, done: 2 } as const;
export const EdgeMark = { none: 0, tree: 1, trial: 2, fault: 3 } as const;

/** Where a run stands. It knows no algorithm: events change it, and every view reads it. */
export class State {
  current = NONE;
  readonly marks: Uint8Array;
  /** By edge number. */
  readonly edges: Uint8Array;
  readonly parent: Int32Array;
  /** The vertices visited so far; one that is reopened comes again. */
  readonly order = new IntList();
  /** The path on show, from its end back towards the start. */
  readonly path = new IntList();
  private readonly graph: Graph;
  private readonly columns = new Map<string, Float64Array>();
  private readonly lists = new Map<string, IntList>();
  // A replay asks for the same ones a million times over, and a third of its time would go to finding them.
  private lastColumn?: { name: string; column: Float64Array };
  private lastList?: { name: string; list: IntList };

  constructor(graph: Graph) {
    this.graph = graph;
    this.marks = new Uint8Array(graph.order);
    this.edges = new Uint8Array(graph.edgeSlots);
    this.parent = new Int32Array(graph.order).fill(NONE);
  }

  /** A number per vertex, NaN until set. */
  values(name: string): Float64Array {
    if (name === this.lastColumn?.name) return this.lastColumn.column;
    let column = this.columns.get(name);
    if (!column) this.columns.set(name, (column = new Float64Array(this.graph.order).fill(NaN)));
    this.lastColumn = { name, column };
    return column;
  }

  list(name: string): IntList {
    if (name === this.lastList?.name) return this.lastList.list;
    let list = this.lists.get(name);
    if (!list) this.lists.set(name, (list = new IntList()));
    this.lastList = { name, list };
    return list;
  }

  /** Makes a vertex current; it shows `mark` once another takes its place. */
  visit(vertex: number, mark: number = Mark.done): void {
    this.current = vertex;
    this.marks[vertex] = mark;
    this.order.push(vertex);
  }

  markEdge(from: number, to: number, mark: number): void {
    this.edges[this.graph.edgeBetween(from, to)] = mark;
  }

  /** Hangs a vertex from a parent in the search tree, in place of any earlier one. */
  link(vertex: number, parent: number): void {
    if (this.parent[vertex] !== NONE) this.markEdge(this.parent[vertex], vertex, EdgeMark.none);
    this.parent[vertex] = parent;
    if (parent !== NONE) this.markEdge(parent, vertex, EdgeMark.tree);
  }

  showPathTo(end: number): void {
    this.path.clear();
    for (const vertex of climb(this.parent, end)) this.path.push(vertex);
  }

  /** Takes over what another state held, once a worker has sent it without its methods. */
  adopt(sent: object): void {
    const { order, path, lists } = sent as State;
    const revived = (list: IntList): IntList => Object.assign(new IntList(), list);
    Object.assign(this, sent, {
      graph: this.graph,
      order: revived(order),
      path: revived(path),
      lastList: undefined,
    });
    for (const [name, list] of lists) lists.set(name, revived(list));
  }

  reset(): void {
    this.current = NONE;
    this.marks.fill(Mark.unknown);
    this.edges.fill(EdgeMark.none);
    this.parent.fill(NONE);
    for (const column of this.columns.values()) column.fill(NaN);
    for (const list of [this.order, this.path, ...this.lists.values()]) list.clear();
  }
}

/** From a vertex back to the root. Bounded, because an author's algorithm may leave a cycle of parents. */
export function climb(parent: Int32Array, from: number, most = parent.length): number[] {
  const route: number[] = [];
  for (let vertex = from; vertex !== NONE && route.length < most; vertex = parent[vertex]) route.push(vertex);
  return route;
}
