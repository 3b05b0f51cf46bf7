import { SHADES } from './raster.ts';

const TOKENS = [
  'surface',
  'surface-sunk',
  'ink',
  'waiting',
  'on-waiting',
  'done',
  'wall',
  'path',
  'terrain',
  'fault',
] as const;

export interface Colours extends Record<(typeof TOKENS)[number], string> {
  font: string;
  palette: Uint32Array;
}

/** Paper is light, but its styles only apply once scripts have had their turn. */
export function paperColours(element: Element, kind: 'grid' | 'maze'): Colours {
  const { dataset } = document.documentElement;
  const { theme } = dataset;
  if (theme === 'auto') dataset.theme = 'paper';
  const colours = readColours(element, kind);
  if (theme === 'auto') dataset.theme = theme;
  return colours;
}

/** The page's tokens. A canvas mixes the palette, since it reads any colour that CSS does. */
export function readColours(element: Element, kind: 'grid' | 'maze'): Colours {
  const style = getComputedStyle(element);
  const tokens = Object.fromEntries(
    TOKENS.map((name) => [name, style.getPropertyValue(`--${name}`)]),
  ) as Record<(typeof TOKENS)[number], string>;
  const tones = [
    kind === 'grid' ? tokens['surface-sunk'] : tokens.surface,
    tokens.waiting,
    tokens.done,
    tokens.wall,
    tokens.path,
    tokens.fault,
  ];
  const context = new OffscreenCanvas(SHADES, tones.length).getContext('2d', { willReadFrequently: true })!;
  tones.forEach((colour, tone) => {
    context.fillStyle = colour;
    context.fillRect(0, tone, SHADES, 1);
  });
  context.fillStyle = kind === 'grid' ? tokens.terrain : tokens.wall;
  for (let shade = 1; shade < SHADES; shade++) {
    context.globalAlpha = 0.06 * shade;
    context.fillRect(shade, 0, 1, tones.length);
  }
  const palette = new Uint32Array(context.getImageData(0, 0, SHADES, tones.length).data.buffer);
  return { ...tokens, font: style.fontFamily, palette };
}
