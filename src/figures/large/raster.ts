// Turns a state into pixels. It uses no DOM, so the build draws its still picture with it too.
import { WALL } from '../../core/grid.ts';
import type { GridInput, MazeInput, Size } from '../../core/input.ts';
import type { Maze } from '../../core/maze.ts';
import { EdgeMark, Mark } from '../../core/state.ts';
import type { ViewProps } from '../views/view.ts';

/** The first three are the marks. */
export const Tone = { ...Mark, wall: 3, path: 4, fault: 5 } as const;
/** A palette has this many colours per tone, ever more tinted: by terrain on a grid, by walls in a maze. */
export const SHADES = 10;

export type MapView = Pick<ViewProps<GridInput | MazeInput>, 'input' | 'graph' | 'picture' | 'audit'>;

/** Which cells to draw: from a corner, one in `stride` each way, each a square of `grain` pixels. */
export interface Sampling {
  left: number;
  top: number;
  across: number;
  down: number;
  stride: number;
  grain: number;
}

/** `pixels` is `across × grain` wide. A grid takes a grain of 1. */
export function rasterise(
  view: MapView,
  sampling: Sampling,
  palette: Uint32Array,
  pixels: Uint32Array,
): void {
  const { input, graph, picture } = view;
  const marks = picture?.scene.state.marks ?? new Uint8Array(graph.order);
  if (input.kind === 'grid') return grid(input, marks, sampling, palette, pixels);
  const isCarving = picture?.algorithm.family === 'generator';
  const edges = isCarving ? picture.scene.state.edges : (graph as Maze).passages;
  (sampling.grain > 1 ? walls : texture)(input, edges, marks, sampling, palette, pixels);
}

/** Gives each of these cells one pixel of a colour; with a `period`, only along diagonals that far apart. */
export function stamp(
  cells: Int32Array,
  { columns }: Size,
  sampling: Sampling,
  pixels: Uint32Array,
  colour: number,
  period = 1,
): void {
  const { left, top, across, down, stride, grain } = sampling;
  for (let i = 0; i < cells.length; i++) {
    const row = (cells[i] / columns) | 0;
    const x = Math.floor((cells[i] - row * columns - left) / stride);
    const y = Math.floor((row - top) / stride);
    if (x >= 0 && x < across && y >= 0 && y < down && (x + y + left + top) % period === 0)
      pixels[(y * across * grain + x) * grain] = colour;
  }
}

const SHADE_OF_CODE = Int8Array.from({ length: 128 }, (_, code) => Number(String.fromCharCode(code)) || 0);
const WALL_CODE = WALL.charCodeAt(0);
/** An open passage has the value of a tree edge, so one test serves a maze and its carving. */
const OPEN = EdgeMark.tree;

function grid(
  { columns, cells }: GridInput,
  marks: Uint8Array,
  sampling: Sampling,
  palette: Uint32Array,
  pixels: Uint32Array,
): void {
  const { left, top, across, down, stride } = sampling;
  for (let y = 0, pixel = 0; y < down; y++) {
    for (let x = 0, cell = (top + y * stride) * columns + left; x < across; x++, cell += stride) {
      const code = cells.charCodeAt(cell);
      const tone = code === WALL_CODE ? Tone.wall : marks[cell];
      pixels[pixel++] = palette[tone * SHADES + SHADE_OF_CODE[code]];
    }
  }
}

/** Too far out for walls: an unknown cell is the darker for those that stand on its right and below it. */
function texture(
  { columns }: MazeInput,
  edges: Uint8Array,
  marks: Uint8Array,
  sampling: Sampling,
  palette: Uint32Array,
  pixels: Uint32Array,
): void {
  const { left, top, across, down, stride } = sampling;
  for (let y = 0, pixel = 0; y < down; y++) {
    for (let x = 0, cell = (top + y * stride) * columns + left; x < across; x++, cell += stride) {
      const standing = Number(edges[2 * cell] !== OPEN) + Number(edges[2 * cell + 1] !== OPEN);
      pixels[pixel++] = palette[marks[cell] * SHADES + (marks[cell] === Mark.unknown ? 3 * standing : 0)];
    }
  }
}

/** A cell's last column and last row of pixels are its right and lower walls. */
function walls(
  { columns }: MazeInput,
  edges: Uint8Array,
  marks: Uint8Array,
  sampling: Sampling,
  palette: Uint32Array,
  pixels: Uint32Array,
): void {
  const { left, top, across, down, grain } = sampling;
  const wall = palette[Tone.wall * SHADES];
  const width = across * grain;
  for (let y = 0; y < down; y++) {
    const first = y * grain * width;
    const last = first + (grain - 1) * width;
    for (let x = 0, cell = (top + y) * columns + left; x < width; x++, cell++) {
      const floor = palette[marks[cell] * SHADES];
      const below = edges[2 * cell + 1] === OPEN ? floor : wall;
      for (const end = x + grain - 1; x < end; x++) {
        pixels[first + x] = floor;
        pixels[last + x] = below;
      }
      pixels[first + x] = edges[2 * cell] === OPEN ? floor : wall;
      pixels[last + x] = wall;
    }
    for (let row = first + width; row < last; row += width) pixels.copyWithin(row, first, first + width);
  }
}
