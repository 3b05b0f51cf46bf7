// What a large map shows only from near, where few cells are in sight.
import { pointOf } from '../../core/cells.ts';
import { formatNumber } from '../../core/french.ts';
import { WALL } from '../../core/grid.ts';
import { Mark } from '../../core/state.ts';
import { square, stamped } from '../views/cell-paths.ts';
import { measuresAt } from '../views/describe.ts';
import { TERRAINS } from '../views/terrain.ts';
import { cellsInSight, type Camera } from './camera.ts';
import type { Colours } from './colours.ts';
import type { MapView } from './raster.ts';

/** The widths of a cell, in pixels, from which it has room for a sign, and for a number. */
export const CLOSE_UP = 12;
const NUMBERED = 36;

export function paintGround(
  context: CanvasRenderingContext2D,
  { input, picture }: MapView,
  camera: Camera,
  colours: Colours,
): void {
  if (input.kind !== 'grid') return;
  const cells = cellsInSight(input, camera).filter((cell) => input.cells[cell] !== WALL);
  const waiting = cells.filter((cell) => picture?.scene.state.marks[cell] === Mark.waiting);
  context.strokeStyle = colours.surface;
  context.lineWidth = 0.06;
  context.stroke(new Path2D(stamped(input, cells, 'm.5-.5v1h-1m.5-.5')));
  context.lineWidth = 0.12;
  context.stroke(new Path2D(stamped(input, waiting, square(0.9))));
  context.strokeStyle = colours.terrain;
  context.lineWidth = 0.07;
  for (const { cost, glyph } of TERRAINS)
    context.stroke(
      new Path2D(
        stamped(
          input,
          cells.filter((cell) => input.cells[cell] === cost),
          glyph,
        ),
      ),
    );
}

export function paintNumbers(
  context: CanvasRenderingContext2D,
  { input, picture }: MapView,
  camera: Camera,
  colours: Colours,
): void {
  if (camera.scale < NUMBERED || !picture?.algorithm.measures) return;
  // Text is set a hundred times too large and scaled down, since browsers round tiny font sizes.
  context.scale(0.01, 0.01);
  Object.assign(context, {
    font: `600 28px ${colours.font}`,
    textAlign: 'center',
    textBaseline: 'middle',
    lineWidth: 12,
  });
  for (const cell of cellsInSight(input, camera)) {
    const mark = picture.scene.state.marks[cell];
    const [, value = NaN] = (mark !== Mark.unknown && measuresAt(picture, cell).at(-1)) || [];
    if (Number.isNaN(value)) continue;
    const { x, y } = pointOf(input, cell);
    const text = [formatNumber(Math.round(10 * value) / 10), 100 * x + 50, 100 * y + 50, 88] as const;
    context.strokeStyle = mark === Mark.waiting ? colours.waiting : colours.done;
    context.fillStyle = mark === Mark.waiting ? colours['on-waiting'] : colours.ink;
    context.strokeText(...text);
    context.fillText(...text);
  }
}
