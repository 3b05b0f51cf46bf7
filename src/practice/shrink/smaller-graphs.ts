import { edgesOf } from '../../core/drawn-graph.ts';
import type { Arc, GraphInput } from '../../core/input.ts';
import { withoutVertex } from '../../core/without-vertex.ts';

/** Every graph that is one simplification away, the boldest first. */
export function* smallerGraphs(graph: GraphInput): Generator<GraphInput> {
  const { adjacency, start, goal } = graph;
  const removable = [...adjacency.keys()].filter((v) => v !== start && v !== goal && adjacency.length > 1);
  const edges = edgesOf(graph);
  for (const vertex of removable.toReversed()) yield oneFewer(graph, vertex);
  // Merging shortens a long path or cycle that no removal could keep whole.
  for (const { from, to } of edges) {
    if (from !== to && removable.includes(to)) yield merged(graph, to, from);
    if (from !== to && removable.includes(from)) yield merged(graph, from, to);
  }
  for (const { from, to } of edges) yield withEdge(graph, from, to, () => []);
  for (const { from, to, weight } of edges) {
    if (Math.abs(weight) <= 1) continue;
    const sign = Math.sign(weight);
    for (const lighter of new Set([sign, sign * Math.ceil(Math.abs(weight) - 1)]))
      yield withEdge(graph, from, to, (arc) => [{ ...arc, weight: lighter }]);
  }
}

function withEdge(graph: GraphInput, from: number, to: number, replace: (arc: Arc) => Arc[]): GraphInput {
  const isIt = (u: number, v: number): boolean =>
    (u === from && v === to) || (!graph.directed && u === to && v === from);
  const adjacency = graph.adjacency.map((arcs, u) =>
    arcs.flatMap((arc) => (isIt(u, arc.to) ? replace(arc) : arc)),
  );
  return { ...graph, adjacency, draw: undefined };
}

/** `kept` inherits the edges of `gone` that it lacks. Neighbours come out in ascending order. */
function merged(graph: GraphInput, gone: number, kept: number): GraphInput {
  const adjacency = graph.adjacency.map((own, u) => {
    const inherited =
      u === kept
        ? graph.adjacency[gone].filter(({ to }) => to !== kept)
        : own.filter(({ to }) => to === gone).map((arc) => ({ ...arc, to: kept }));
    const added = inherited.filter(({ to }) => !own.some((arc) => arc.to === to));
    return [...own, ...added].sort((a, b) => a.to - b.to);
  });
  return oneFewer({ ...graph, adjacency }, gone);
}

/** The last label goes, whichever vertex does, so that names stay 0, 1, 2… or A, B, C… */
function oneFewer(graph: GraphInput, gone: number): GraphInput {
  return { ...withoutVertex(graph, gone), labels: graph.labels.slice(0, -1), draw: undefined };
}
