/** The fewest edges from `source` to each vertex, or Infinity where no path leads. */
export function hopsFrom(neighbours: number[][], source: number): number[] {
  const hops = neighbours.map(() => Infinity);
  hops[source] = 0;
  const queue = [source];
  for (const u of queue) {
    for (const v of neighbours[u]) {
      if (hops[v] !== Infinity) continue;
      hops[v] = hops[u] + 1;
      queue.push(v);
    }
  }
  return hops;
}
