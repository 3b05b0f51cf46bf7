const TOLERANCE = 1e-11;

/**
 * The one comparison of costs. Sums of the same terms in another order differ in floating point
 * (1 + √2 + √2 against √2 + √2 + 1), and must still count as a tie.
 */
export function cheaper(a: number, b: number): boolean {
  return b - a > TOLERANCE * (1 + Math.abs(a));
}

export function sameCost(a: number, b: number): boolean {
  return !cheaper(a, b) && !cheaper(b, a);
}

/** The greatest cost that still ties with this one. */
export function highestTie(cost: number): number {
  return cost + TOLERANCE * (1 + Math.abs(cost));
}
