import type { Arc } from './input.ts';
import type { Random } from './random.ts';

/** The weight of a move that a wall forbids. */
export const BLOCKED = Infinity;

/** What every algorithm runs on. Vertices are the integers from 0 to `order - 1`. */
export interface Graph {
  readonly order: number;
  readonly maxDegree: number;
  readonly directed: boolean;
  /** False when every move costs 1. */
  readonly weighted: boolean;
  /** The word that sentences use for a vertex. */
  readonly noun: 'sommet' | 'case';
  /** Edge numbers lie below this. */
  readonly edgeSlots: number;
  readonly negativeArc?: Arc & { from: number };
  /** Fills `into` with the neighbours of a vertex, in the graph's own order. */
  neighbours(vertex: number, into: Neighbours, withBlocked?: boolean): void;
  /** The number of the edge between two adjacent vertices; the same both ways unless directed. */
  edgeBetween(from: number, to: number): number;
  label(vertex: number): string;
}

/** A reusable buffer, so that a search allocates nothing per vertex. */
export class Neighbours {
  count = 0;
  readonly vertex: Int32Array;
  readonly weight: Float64Array;

  constructor(graph: Graph) {
    this.vertex = new Int32Array(graph.maxDegree);
    this.weight = new Float64Array(graph.maxDegree);
  }

  add(vertex: number, weight: number): void {
    this.vertex[this.count] = vertex;
    this.weight[this.count++] = weight;
  }

  shuffle(random: Random): void {
    for (let i = 0; i < this.count; i++) this.swap(i, random(i + 1));
  }

  /** Lowest rank first; equal ranks keep their order. */
  sortBy(rank: (vertex: number) => number): void {
    for (let i = 1; i < this.count; i++) {
      for (let j = i; j > 0 && rank(this.vertex[j]) < rank(this.vertex[j - 1]); j--) this.swap(j, j - 1);
    }
  }

  private swap(i: number, j: number): void {
    const { vertex, weight } = this;
    [vertex[i], vertex[j], weight[i], weight[j]] = [vertex[j], vertex[i], weight[j], weight[i]];
  }
}

/** The plain way to read neighbours, outside hot loops. */
export function arcsFrom(graph: Graph, vertex: number): Arc[] {
  const around = new Neighbours(graph);
  graph.neighbours(vertex, around);
  return Array.from({ length: around.count }, (_, i) => ({ to: around.vertex[i], weight: around.weight[i] }));
}

export function pathCost(graph: Graph, path: ArrayLike<number>): number {
  const around = new Neighbours(graph);
  let cost = 0;
  for (let i = 1; i < path.length; i++) {
    graph.neighbours(path[i - 1], around);
    cost += around.weight[around.vertex.indexOf(path[i])];
  }
  return cost;
}
