import type { Point, Size } from '../../core/input.ts';
import type { Sampling } from './raster.ts';

/** Where a map lies in its viewport, in CSS pixels: `x` and `y` are its top left corner, `scale` a cell's width. */
export interface Camera extends Point {
  scale: number;
  width: number;
  height: number;
}

/** The whole map, centred. */
export function fitted({ columns, rows }: Size, width: number, height: number): Camera {
  const scale = Math.min(width / columns, height / rows);
  return { x: (width - scale * columns) / 2, y: (height - scale * rows) / 2, scale, width, height };
}

export function toMap(camera: Camera, { x, y }: Point): Point {
  return { x: (x - camera.x) / camera.scale, y: (y - camera.y) / camera.scale };
}

/** The cells in sight, one in `stride` each way. The corner keeps to the stride, or panning would shimmer. */
export function inSight(size: Size, camera: Camera, stride = 1): Omit<Sampling, 'grain'> {
  const from = toMap(camera, { x: 0, y: 0 });
  const to = toMap(camera, { x: camera.width, y: camera.height });
  const [left, top] = [from.x, from.y].map((side) => stride * Math.max(0, Math.floor(side / stride)));
  const count = (start: number, end: number): number => Math.max(1, Math.ceil((end - start) / stride));
  return {
    left,
    top,
    stride,
    across: count(left, Math.min(size.columns, to.x)),
    down: count(top, Math.min(size.rows, to.y)),
  };
}

export function cellsInSight(size: Size, camera: Camera): number[] {
  const { left, top, across, down } = inSight(size, camera);
  return Array.from(
    { length: across * down },
    (_, i) => (top + Math.floor(i / across)) * size.columns + left + (i % across),
  );
}
