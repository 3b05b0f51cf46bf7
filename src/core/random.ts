/** Draws an integer in [0, bound). */
export type Random = (bound: number) => number;

/** A Weyl sequence through a 32-bit mixer. Lessons and links store seeds, so its output must never change. */
export function seededRandom(seed: number): Random {
  let state = seed | 0;
  return (bound) => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return Math.floor((((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32) * bound);
  };
}

export function chance(random: Random, probability: number): boolean {
  return random(2 ** 32) < probability * 2 ** 32;
}

export function shuffled(length: number, random: Random): Int32Array {
  const items = new Int32Array(length);
  for (let i = 0; i < length; i++) {
    const j = random(i + 1);
    items[i] = items[j];
    items[j] = i;
  }
  return items;
}
