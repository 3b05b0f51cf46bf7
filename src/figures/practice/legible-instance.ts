// An exercise cannot be answered if its drawing hides a weight or an estimate.
import { frameFor, halfWidthOf, VERTEX_RADIUS } from '../../core/frame.ts';
import { NONE, type GraphInput, type Input } from '../../core/input.ts';
import type { Settings } from '../../core/settings.ts';
import { anotherInstance } from '../../practice/another.ts';
import { library } from '../library.ts';
import { geometryOf } from '../views/graph-geometry.ts';
import {
  gapBetween,
  noteAngles,
  notesOn,
  placedLines,
  widestMeasure,
  type Box,
} from '../views/note-places.ts';

const MOST_DRAWS = 12;
/** Half the ink of a character, each way, in a narrow drawing. */
const INK = { across: 4.5, down: 7 };

function isLegible(input: GraphInput): boolean {
  const { labels, positions, goal } = input;
  const frame = frameFor(labels);
  const { free, shapes, weights } = geometryOf(input);
  const notes = labels.map((_, vertex) => notesOn(input, vertex, goal !== NONE, true, widestMeasure(input)));
  const lines = noteAngles(input, frame, free, shapes, weights, notes)
    .flatMap((angle, vertex) => placedLines(input, frame, vertex, angle, notes[vertex]))
    .map(({ x, y, text }) => ({ x, y, across: text.length * INK.across, down: INK.down }));
  const boxes: Box[] = [
    ...lines,
    ...weights.map((at) => ({ ...at, across: 2 * INK.across, down: INK.down })),
    ...positions.map((at, v) => ({ ...at, across: halfWidthOf(labels[v]) - 4, down: VERTEX_RADIUS - 4 })),
    ...shapes.flatMap(({ samples }) => samples.map((at) => ({ ...at, across: 0, down: 0 }))),
  ];
  return lines.every((line) => boxes.every((box) => box === line || gapBetween(box, line) >= 0));
}

/** Draws again, a few times at most, when a note finds no room beside its vertex. */
export function legibleInstance(model: Input, settings: Settings, seed: number): Input {
  for (let draw = 1; ; draw++) {
    const input = anotherInstance(model, settings, library, seed + draw);
    if (input.kind !== 'graph' || draw === MOST_DRAWS || isLegible(input)) return input;
  }
}
