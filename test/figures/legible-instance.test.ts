import { expect, it } from 'vitest';
import { frameFor } from '../../src/core/frame.ts';
import { library } from '../../src/figures/library.ts';
import { legibleInstance } from '../../src/figures/practice/legible-instance.ts';
import { geometryOf } from '../../src/figures/views/graph-geometry.ts';
import { noteAngles, notesOn, placedLines, widestMeasure } from '../../src/figures/views/note-places.ts';
import { anotherInstance } from '../../src/practice/another.ts';
import { graph } from '../practice/support.ts';

const MODEL = graph('A-B-C-D-E-F-G', { goal: 'G', h: {} });
const SETTINGS = { algo: 'a-etoile' };
const SEEDS = Array.from({ length: 30 }, (_, seed) => seed);

function hidesAWeight(input) {
  const frame = frameFor(input.labels);
  const { free, shapes, weights } = geometryOf(input);
  const notes = input.labels.map((_, vertex) => notesOn(input, vertex, true, true, widestMeasure(input)));
  return noteAngles(input, frame, free, shapes, weights, notes)
    .flatMap((angle, vertex) => placedLines(input, frame, vertex, angle, notes[vertex]))
    .some(({ x, y, text }) =>
      weights.some((at) => Math.abs(at.x - x) < 4.5 * (text.length + 1) && Math.abs(at.y - y) < 14),
    );
}

it('no note of a new exercise hides a weight, as some first draws would', () => {
  expect(SEEDS.some((seed) => hidesAWeight(anotherInstance(MODEL, SETTINGS, library, seed)))).toBe(true);
  expect(SEEDS.filter((seed) => hidesAWeight(legibleInstance(MODEL, SETTINGS, seed)))).toEqual([]);
});
