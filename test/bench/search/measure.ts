/** In milliseconds. */
export function timed<T>(work: () => T): [number, T] {
  const before = performance.now();
  const value = work();
  return [performance.now() - before, value];
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

export function geometricMean(values: number[]): number {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
}
