import { typedNumber } from '../../core/french.ts';
import type { GraphInput } from '../../core/input.ts';

/** « B, C », or « B (4), C (2,5) » with weights. */
export function neighboursText({ adjacency, labels, weighted }: GraphInput, vertex: number): string {
  return adjacency[vertex]
    .map(({ to, weight }) => (weighted ? `${labels[to]}\u00a0(${typedNumber(weight)})` : labels[to]))
    .join(', ');
}
