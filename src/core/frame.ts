// The geometry that graph layout and graph drawing must agree on, in drawing units.

export const VERTEX_RADIUS = 20;
const CHARACTER_WIDTH = 9;

export interface Frame {
  width: number;
  height: number;
}

/** A vertex is a disc, stretched to a pill when its label needs it. */
export function halfWidthOf(label: string): number {
  return Math.max(VERTEX_RADIUS, (label.length * CHARACTER_WIDTH) / 2 + 9);
}

/** The smallest frame holds a dozen discs comfortably; its area then grows with what it must hold. */
export function frameFor(labels: string[]): Frame {
  const discs = labels.reduce((sum, label) => sum + halfWidthOf(label) / VERTEX_RADIUS, 0);
  const scale = Math.max(1, Math.sqrt(discs / 14));
  return { width: Math.round(560 * scale), height: Math.round(360 * scale) };
}
