import { NONE, type GraphInput } from './input.ts';

/** Later vertices move down by one. A start or a goal that goes is left unset. */
export function withoutVertex(graph: GraphInput, gone: number): GraphInput {
  const renumbered = (vertex: number): number => (vertex === gone ? NONE : vertex - Number(vertex > gone));
  return {
    ...graph,
    labels: graph.labels.toSpliced(gone, 1),
    adjacency: graph.adjacency
      .toSpliced(gone, 1)
      .map((arcs) => arcs.filter(({ to }) => to !== gone).map((arc) => ({ ...arc, to: renumbered(arc.to) }))),
    positions: graph.positions.toSpliced(gone, 1),
    estimates: graph.estimates?.toSpliced(gone, 1),
    start: renumbered(graph.start),
    goal: renumbered(graph.goal),
  };
}
