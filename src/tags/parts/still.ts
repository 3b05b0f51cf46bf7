// What a large map shows until its script has run, or without one.
import sharp from 'sharp';
import { pointOf } from '../../core/cells.ts';
import type { GridInput, MazeInput } from '../../core/input.ts';
import { rasterise, SHADES, Tone } from '../../figures/large/raster.ts';
import { pictureOf, type Lane } from '../../figures/model/lane.ts';

/** In pixels and in points: enough to know the map by, and light enough to sit in the page. */
const [MOST_SIDE, MOST_POINTS] = [320, 600];

/** An image that is opaque where the map has this tone. */
async function mask(input: GridInput | MazeInput, { graph, run }: Lane, tone: number): Promise<string> {
  const grain = input.kind === 'maze' ? 2 : 1;
  const [width, height] = [grain * input.columns, grain * input.rows];
  const palette = new Uint32Array(Object.keys(Tone).length * SHADES).fill(
    0xff000000,
    tone * SHADES,
    (tone + 1) * SHADES,
  );
  const pixels = new Uint32Array(width * height);
  const whole = { left: 0, top: 0, across: input.columns, down: input.rows, stride: 1, grain };
  rasterise({ input, graph, picture: run && pictureOf(run, Infinity) }, whole, palette, pixels);
  const png = await sharp(new Uint8Array(pixels.buffer), { raw: { width, height, channels: 4 } })
    .resize(MOST_SIDE, MOST_SIDE, {
      fit: 'inside',
      kernel: Math.max(width, height) < MOST_SIDE ? 'nearest' : 'linear',
    })
    .png({ colours: 4, dither: 0 })
    .toBuffer();
  return `url("data:image/png;base64,${png.toString('base64')}")`;
}

function line(input: GridInput | MazeInput, path: number[]): string {
  const { columns, rows } = input;
  const every = Math.ceil(path.length / MOST_POINTS);
  const points = path
    .filter((_, i) => i % every === 0 || i === path.length - 1)
    .map((cell) => Object.values(pointOf(input, cell)));
  const stroke = `fill='none' stroke='red' stroke-linejoin='round' stroke-width='${Math.max(columns, rows) / 220}'`;
  const svg = `<svg xmlns='http://www.w3.org/2000/svg' viewBox='-.5 -.5 ${columns} ${rows}'><path d='M${points.join(' ')}' ${stroke}/></svg>`;
  return `url("data:image/svg+xml,${svg}")`;
}

/** The custom properties that large.css draws. The drawings of a comparison share them, so they get only walls. */
export async function stillStyle(input: GridInput | MazeInput, lanes: Lane[]): Promise<string> {
  const [lane] = lanes;
  if (!lane) return '';
  const walls = `--still-walls:${await mask(input, lane, Tone.wall)}`;
  if (lanes.length > 1) return walls;
  const done = await mask(input, lane, Tone.done);
  return `${walls};--still-done:${done};--still-path:${line(input, lane.run?.result.path ?? [])}`;
}
