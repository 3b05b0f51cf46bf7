import type { Size } from '../../core/input.ts';
import { inSight, type Camera } from './camera.ts';
import { CLOSE_UP, paintGround, paintNumbers } from './close-up.ts';
import type { Colours } from './colours.ts';
import { rasterise, SHADES, stamp, Tone, type MapView, type Sampling } from './raster.ts';

/** More than two device pixels to one of CSS costs much and shows nothing. */
const MOST_DENSITY = 2;
/** Stroking takes too long for a longer path, which is drawn cell by cell instead. */
const MOST_STROKED = 6000;

/** Far out, one diagonal in this many marks the overestimated cells. */
const HATCHED = 5;

/** Draws a map on a canvas, at a cost that follows the viewport and not the map. */
export class Painter {
  private readonly context: CanvasRenderingContext2D;
  private readonly bitmap = new OffscreenCanvas(1, 1).getContext('2d')!;
  private image = new ImageData(1, 1);

  constructor(canvas: HTMLCanvasElement) {
    this.context = canvas.getContext('2d')!;
  }

  paint(view: MapView, camera: Camera, colours: Colours): void {
    const { context } = this;
    const density = Math.min(MOST_DENSITY, devicePixelRatio);
    const [width, height] = [camera.width, camera.height].map((side) => Math.round(density * side));
    if (context.canvas.width !== width || context.canvas.height !== height)
      Object.assign(context.canvas, { width, height });
    const scale = density * camera.scale;
    context.reset();
    context.setTransform(scale, 0, 0, scale, density * camera.x, density * camera.y);
    context.lineJoin = context.lineCap = 'round';

    const grain = view.input.kind === 'maze' && camera.scale >= 3 ? Math.min(9, Math.floor(camera.scale)) : 1;
    const sampling = { ...inSight(view.input, camera, Math.max(1, Math.round(1 / camera.scale))), grain };
    const path = view.picture?.scene.state.path.view() ?? new Int32Array();
    const isStroked = path.length <= MOST_STROKED || camera.scale >= 3;
    const pixels = this.blankPixels(sampling);
    rasterise(view, sampling, colours.palette, pixels);
    if (camera.scale < CLOSE_UP && view.audit)
      stamp(
        view.audit.overestimated,
        view.input,
        sampling,
        pixels,
        colours.palette[Tone.fault * SHADES],
        HATCHED,
      );
    if (!isStroked) stamp(path, view.input, sampling, pixels, colours.palette[Tone.path * SHADES]);
    this.show(sampling, scale / grain < 2);

    if (camera.scale >= CLOSE_UP) paintGround(context, view, camera, colours);
    context.strokeStyle = colours.path;
    context.lineWidth = Math.max(0.26, 2.2 / camera.scale);
    if (isStroked) context.stroke(lineInSight(path, view.input, sampling));
    paintNumbers(context, view, camera, colours);
  }

  private blankPixels({ across, down, grain }: Sampling): Uint32Array {
    const [width, height] = [across * grain, down * grain];
    if (this.image.width !== width || this.image.height !== height) {
      this.image = new ImageData(width, height);
      Object.assign(this.bitmap.canvas, { width, height });
    }
    return new Uint32Array(this.image.data.buffer);
  }

  private show({ left, top, across, down, stride }: Sampling, smooth: boolean): void {
    this.bitmap.putImageData(this.image, 0, 0);
    this.context.imageSmoothingEnabled = smooth;
    this.context.drawImage(this.bitmap.canvas, left, top, across * stride, down * stride);
  }
}

/** Lifts the pen wherever the path is out of sight. */
function lineInSight(
  path: Int32Array,
  { columns }: Size,
  { left, top, across, down, stride }: Sampling,
): Path2D {
  const line = new Path2D();
  for (let i = 0, drawing = false; i < path.length; i++) {
    const y = Math.floor(path[i] / columns);
    const x = path[i] - y * columns;
    const near = x >= left - 1 && x <= left + across * stride && y >= top - 1 && y <= top + down * stride;
    if (near) line[drawing ? 'lineTo' : 'moveTo'](x + 0.5, y + 0.5);
    drawing = near;
  }
  return line;
}
