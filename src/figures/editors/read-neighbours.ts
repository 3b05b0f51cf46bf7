import { formatNumber, quote } from '../../core/french.ts';
import { isInputError } from '../../core/input-error.ts';
import { MAX_WEIGHT, type Arc, type GraphInput } from '../../core/input.ts';
import { findVertex } from '../../notation/names.ts';
import { parseNumber, tidy } from '../../notation/text.ts';
import { withEdge } from './graph-edits.ts';

const ITEM = /([^,;()]+)(?:\(([^()]*)\))?|([()])/g;

/** The graph with one adjacency list as the reader typed it, in that order, or else what is wrong with it. */
export default function withNeighbours(input: GraphInput, vertex: number, text: string): GraphInput | string {
  const arcs: Arc[] = [];
  const items = [
    ...tidy(text)
      .replace(/^\s*\[|\]\s*$/g, '')
      .matchAll(ITEM),
  ].filter(([item]) => item.trim());
  try {
    for (const [item, name, written = '1', stray] of items) {
      const weight = parseNumber(written);
      if (stray || weight === undefined)
        return `${quote(item.trim())} ne se lit pas. Écrivez par exemple B, C (2,5).`;
      if (Math.abs(weight) > MAX_WEIGHT) return `un poids ne dépasse pas ${formatNumber(MAX_WEIGHT)}.`;
      const to = findVertex(input.labels, name.trim());
      if (arcs.some((arc) => arc.to === to)) return `${quote(input.labels[to])} y figure deux fois.`;
      arcs.push({ to, weight });
    }
  } catch (error) {
    if (isInputError(error)) return error.message;
    throw error;
  }
  let graph = input;
  for (const { to } of input.adjacency[vertex])
    if (!arcs.some((arc) => arc.to === to)) graph = withEdge(graph, vertex, to, undefined);
  for (const { to, weight } of arcs) graph = withEdge(graph, vertex, to, weight);
  return { ...graph, adjacency: graph.adjacency.with(vertex, arcs) };
}
