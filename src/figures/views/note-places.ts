// Where the few words beside a vertex go: « départ », its estimate, its distance.
import { clamp } from '../../core/clamp.ts';
import { halfWidthOf, VERTEX_RADIUS, type Frame } from '../../core/frame.ts';
import { formatNumber } from '../../core/french.ts';
import type { GraphInput, Point } from '../../core/input.ts';
import { longestOf } from '../../core/longest.ts';
import { MOST_EDGES_DETAILED, rim, type EdgeShape } from './graph-geometry.ts';

/** A rectangle, by its centre and half its sides. */
export interface Box extends Point {
  across: number;
  down: number;
}

// Both are for the larger type of a narrow drawing.
export const LINE_HEIGHT = 19;
const CHARACTER_WIDTH = 9.5;
const CLEARANCE = 3;
const RIM_GAP = 8;

export function notesOn(
  { start, goal, estimates }: GraphInput,
  vertex: number,
  showsEnds: boolean,
  showsEstimate: boolean,
  [name, value]: [string, number] = ['', NaN],
): string[] {
  const shown = showsEstimate && estimates;
  return [
    showsEnds && vertex === start && 'départ',
    showsEnds && vertex === goal && 'arrivée',
    shown && `h = ${formatNumber(shown[vertex])}`,
    !Number.isNaN(value) && name !== 'h' && (shown ? `${name} = ` : '') + formatNumber(value),
  ].filter((note) => typeof note === 'string');
}

/** Stands for any value to come, so that a note keeps its place from one step to the next. */
export const widestMeasure = ({ weighted }: GraphInput): [string, number] => ['f', weighted ? 100 : 10];

/** Negative when they overlap. */
export const gapBetween = (a: Box, b: Box): number =>
  Math.max(Math.abs(a.x - b.x) - a.across - b.across, Math.abs(a.y - b.y) - a.down - b.down);

function noteBox(input: GraphInput, frame: Frame, vertex: number, angle: number, lines: string[]): Box {
  const across = (CHARACTER_WIDTH * longestOf(lines)) / 2;
  const down = (lines.length * LINE_HEIGHT) / 2;
  const { x, y } = rim(input, vertex, angle, RIM_GAP);
  return {
    x: clamp(x + Math.cos(angle) * across, across - 8, frame.width - across + 8),
    y: y + Math.round(Math.sin(angle)) * (down - 2),
    across,
    down,
  };
}

export function placedLines(
  input: GraphInput,
  frame: Frame,
  vertex: number,
  angle: number,
  lines: string[],
): (Point & { key: string; text: string })[] {
  const { x, y, down } = noteBox(input, frame, vertex, angle, lines);
  return lines.map((text, line) => ({
    key: `${vertex} ${line}`,
    text,
    x: Math.round(x),
    y: Math.round(y - down + (line + 0.5) * LINE_HEIGHT),
  }));
}

/** The boxes that a note may come too close to, on whichever side of its vertex it goes. */
function withinReach(boxes: Box[], vertex: Box, note: Box): Box[] {
  const across = vertex.across + RIM_GAP + 2 * note.across + CLEARANCE;
  const down = vertex.down + RIM_GAP + 2 * note.down + CLEARANCE;
  return boxes.filter(
    (box) => Math.abs(box.y - vertex.y) < down + box.down && Math.abs(box.x - vertex.x) < across + box.across,
  );
}

/** Each note turns from its vertex's free direction, as little as it must to touch nothing. */
export function noteAngles(
  input: GraphInput,
  frame: Frame,
  free: number[],
  shapes: EdgeShape[],
  weights: Point[],
  notes: string[][],
): number[] {
  if (shapes.length > MOST_EDGES_DETAILED) return free;
  const taken: Box[] = [
    ...input.positions.map((at, v) => ({ ...at, across: halfWidthOf(input.labels[v]), down: VERTEX_RADIUS })),
    ...weights.map((at) => ({ ...at, across: 14, down: 8 })),
    ...shapes.flatMap(({ samples }) =>
      samples.map(({ x, y }, i) => {
        const next = samples[i - 1] ?? samples[1];
        return { x, y, across: Math.abs(x - next.x) / 2, down: Math.abs(y - next.y) / 2 };
      }),
    ),
  ];
  return notes.map((lines, vertex) => {
    let [best, most] = [free[vertex], -Infinity];
    if (lines.length === 0) return best;
    const near = withinReach(taken, taken[vertex], noteBox(input, frame, vertex, best, lines));
    for (let turn = 0; turn < 16 && most < CLEARANCE; turn++) {
      const angle = free[vertex] + ((turn % 2 ? turn + 1 : -turn) * Math.PI) / 16;
      const note = noteBox(input, frame, vertex, angle, lines);
      let room = Infinity;
      for (const box of near) {
        room = Math.min(room, gapBetween(box, note));
        if (room <= most) break;
      }
      if (room > most) [best, most] = [angle, room];
    }
    taken.push(noteBox(input, frame, vertex, best, lines));
    return best;
  });
}
