// The drawings of a figure, as they stand on screen, in a file that needs no style sheet.
const SVG = 'http://www.w3.org/2000/svg';
const MARGIN = 16;
const PNG_SCALE = 2;

const GEOMETRY = ['d', 'x', 'y', 'width', 'height', 'rx', 'r', 'cx', 'cy'];
const PAINT = [
  'fill',
  'fill-opacity',
  'stroke',
  'stroke-opacity',
  'stroke-width',
  'stroke-dasharray',
  'stroke-linecap',
  'stroke-linejoin',
];
const TYPE = ['font-size', 'font-style', 'font-weight', 'text-anchor', 'paint-order'];

function create(name: string, attributes: Record<string, string | number | null>): SVGElement {
  const element = document.createElementNS(SVG, name);
  for (const [attribute, value] of Object.entries(attributes))
    if (value !== null) element.setAttribute(attribute, String(value));
  return element;
}

/** Drawing programs do not read the `color(srgb …)` that a mixed colour computes to. */
function portable(value: string): string {
  const channels = /^color\(srgb ([\d.]+) ([\d.]+) ([\d.]+)/.exec(value)?.slice(1);
  return channels ? `rgb(${channels.map((channel) => Math.round(255 * Number(channel))).join(', ')})` : value;
}

function copyOfShape(shape: SVGGraphicsElement): SVGElement {
  const style = getComputedStyle(shape);
  const isText = shape instanceof SVGTextElement;
  const { a, b, c, d, e, f } = shape.getScreenCTM() ?? new DOMMatrix();
  const copy = create(shape.localName, {
    ...Object.fromEntries(GEOMETRY.map((name) => [name, shape.getAttribute(name)])),
    ...Object.fromEntries(
      [...PAINT, ...(isText ? TYPE : [])].map((name) => [name, portable(style.getPropertyValue(name))]),
    ),
    dy: isText ? '.35em' : null,
    transform: `matrix(${[a, b, c, d, e, f].map((term) => Number(term.toFixed(4))).join(' ')})`,
  });
  copy.textContent = shape.textContent?.trim() ?? '';
  return copy;
}

function copyOf(part: Element): SVGElement {
  if (part instanceof SVGGraphicsElement) return copyOfShape(part);
  const { x, y, width, height } = part.getBoundingClientRect();
  if (part instanceof HTMLCanvasElement)
    return create('image', { x, y, width, height, href: part.toDataURL() });
  const { color, fontSize } = getComputedStyle(part);
  const title = create('text', { x, y: y + height - 5, fill: color, 'font-size': fontSize });
  title.textContent = (part as HTMLElement).innerText;
  return title;
}

export function svgOf(figure: HTMLElement): Blob {
  for (const animation of figure.getAnimations({ subtree: true })) animation.finish();
  const boxes = [...figure.querySelectorAll('.surface, .lane-title')].map((part) =>
    part.getBoundingClientRect(),
  );
  const [x, y] = (['left', 'top'] as const).map(
    (side) => Math.min(...boxes.map((box) => box[side])) - MARGIN,
  );
  const width = Math.ceil(Math.max(...boxes.map(({ right }) => right)) + MARGIN - x);
  const height = Math.ceil(Math.max(...boxes.map(({ bottom }) => bottom)) + MARGIN - y);
  const svg = create('svg', {
    width,
    height,
    viewBox: `${x} ${y} ${width} ${height}`,
    'font-family': 'Inter, Arial, sans-serif',
  });
  const title = create('title', {});
  title.textContent = figure.ariaLabel;
  const parts = figure.querySelectorAll(
    '.lane-title, .surface :is(path, rect, circle, text, canvas):not(.cursor, .route)',
  );
  svg.append(title, create('rect', { x, y, width, height, fill: getComputedStyle(figure).backgroundColor }));
  for (const part of parts) svg.append(copyOf(part));
  return new Blob([new XMLSerializer().serializeToString(svg)], { type: 'image/svg+xml' });
}

export async function pngOf(figure: HTMLElement): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(svgOf(figure));
  await image.decode();
  const canvas = new OffscreenCanvas(PNG_SCALE * image.width, PNG_SCALE * image.height);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return canvas.convertToBlob();
}

export function save(file: Blob, name: string): void {
  const link = Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(file),
    download: name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
