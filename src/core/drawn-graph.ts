import type { Graph, Neighbours } from './graph.ts';
import { NONE, type Arc, type GraphInput } from './input.ts';

export interface Edge extends Arc {
  from: number;
}

type Structure = Pick<GraphInput, 'labels' | 'adjacency' | 'directed'>;

/** Each edge once, where the adjacency lists have an undirected one twice. */
export function edgesOf({ adjacency, directed }: Omit<Structure, 'labels'>): Edge[] {
  return adjacency.flatMap((arcs, from) =>
    arcs.filter(({ to }) => directed || from <= to).map((arc) => ({ from, ...arc })),
  );
}

export class DrawnGraph implements Graph {
  readonly noun = 'sommet';
  readonly order: number;
  readonly maxDegree: number;
  readonly directed: boolean;
  readonly weighted: boolean;
  readonly edgeSlots: number;
  readonly negativeArc?: Edge;
  /** Indexed by edge number. */
  readonly edges: Edge[];
  private readonly structure: Structure;
  private readonly numbers = new Map<number, number>();

  constructor(structure: Structure) {
    this.structure = structure;
    this.order = structure.labels.length;
    this.directed = structure.directed;
    this.maxDegree = Math.max(0, ...structure.adjacency.map((arcs) => arcs.length));
    this.edges = edgesOf(structure);
    this.edgeSlots = this.edges.length;
    this.weighted = this.edges.some(({ weight }) => weight !== 1);
    this.negativeArc = this.edges.find(({ weight }) => weight < 0);
    this.edges.forEach(({ from, to }, edge) => {
      this.numbers.set(from * this.order + to, edge);
      if (!this.directed) this.numbers.set(to * this.order + from, edge);
    });
  }

  neighbours(vertex: number, into: Neighbours): void {
    into.count = 0;
    for (const { to, weight } of this.structure.adjacency[vertex]) into.add(to, weight);
  }

  edgeBetween(from: number, to: number): number {
    return this.numbers.get(from * this.order + to) ?? NONE;
  }

  label(vertex: number): string {
    return this.structure.labels[vertex];
  }
}
