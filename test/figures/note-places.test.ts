import { expect, it } from 'vitest';
import { frameFor, halfWidthOf, VERTEX_RADIUS } from '../../src/core/frame.ts';
import { freeDirections } from '../../src/figures/views/graph-geometry.ts';
import { LINE_HEIGHT, noteAngles, placedLines } from '../../src/figures/views/note-places.ts';
import { randomGraph } from '../../src/notation/random-graph.ts';

const ENOUGH_ROOM = 3;
const ROUNDING = 1;
const NOTES = [['7'], ['départ', '12'], ['arrivée', 'h = 12,5', 'f = 100']];

const gap = (a, b) =>
  Math.max(Math.abs(a.x - b.x) - a.across - b.across, Math.abs(a.y - b.y) - a.down - b.down);

it('each note takes the roomiest place around its vertex', () => {
  let turned = 0;
  for (let seed = 0; seed < 12; seed++) {
    const drawn = randomGraph({ order: 14, probability: 0.2, seed }, { directed: false, weighted: false });
    const graph = { ...drawn, labels: drawn.labels.map((label, v) => (v % 4 ? label : `Ville ${label}`)) };
    const frame = frameFor(drawn.labels);
    const free = freeDirections(graph);
    const notes = graph.labels.map((_, vertex) => NOTES[(vertex + seed) % NOTES.length]);
    const taken = graph.positions.map((at, v) => ({
      ...at,
      across: halfWidthOf(graph.labels[v]),
      down: VERTEX_RADIUS,
    }));
    noteAngles(graph, frame, free, [], [], notes).forEach((chosen, vertex) => {
      function boxAt(angle) {
        const lines = placedLines(graph, frame, vertex, angle, notes[vertex]);
        return {
          x: lines[0].x,
          y: (lines[0].y + lines.at(-1).y) / 2,
          across: 4.75 * Math.max(...lines.map(({ text }) => text.length)),
          down: (LINE_HEIGHT * lines.length) / 2,
        };
      }
      const room = (angle) => Math.min(ENOUGH_ROOM, ...taken.map((box) => gap(box, boxAt(angle))));
      const around = Array.from({ length: 15 }, (_, i) => free[vertex] + ((i - 7) * Math.PI) / 8);
      expect(room(chosen), `seed ${seed}`).toBeGreaterThan(Math.max(...around.map(room)) - 2 * ROUNDING);
      taken.push(boxAt(chosen));
      turned += Number(chosen !== free[vertex]);
    });
  }
  expect(turned).toBeGreaterThan(20);
});
