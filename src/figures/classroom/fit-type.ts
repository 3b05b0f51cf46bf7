import type { FigureModel } from '../model/figure.svelte.ts';
import { nextFrame } from '../spare-time.ts';

export const EXIT_LABEL = 'Quitter';
const SMALLEST_TYPE = 14;
/** Narrower than this, in em, the code would fold away under the drawing. */
const WIDE_LAYOUT = 56;
/** A figure's height only nearly follows its type. */
const SLACK = 0.25;

/** What changes a figure's height, for an effect to depend on. */
export function heightCauses({ shown, editing, Keypad }: FigureModel): unknown[] {
  return [shown, editing, Keypad];
}

const shareInSight = (figure: HTMLElement): number => figure.clientHeight / figure.scrollHeight;

/** Steps down from `size` until the figure, as `tryOut` leaves it, no longer scrolls. */
function shrink(figure: HTMLElement, size: number, tryOut: (size: number) => void): number {
  tryOut(size);
  const share = size > SMALLEST_TYPE ? shareInSight(figure) : 1;
  return share < 1 ? shrink(figure, Math.max(SMALLEST_TYPE, size * share - SLACK), tryOut) : size;
}

/**
 * The function that it gives sets the figure, once it fills the window, in the largest type that fits. Reading its
 * type or the window's width at that moment would cost a layout.
 */
export function typeFitter(figure: HTMLElement): (windowWidth: number, foreseen?: number) => number {
  const { style } = figure;
  let present = parseFloat(getComputedStyle(figure).fontSize);

  return (windowWidth, foreseen) => {
    // A scroll bar would narrow each try, and Chromium may keep it once all fits.
    style.overflow = 'hidden';
    // Each new size makes a dozen fonts. Lengths are in em, so a smaller box can stand in for larger type.
    const estimate =
      foreseen ??
      shrink(figure, Math.max(16, windowWidth / WIDE_LAYOUT), (size) => {
        style.width = style.height = `${(100 * present) / size}%`;
      });
    style.width = style.height = '';
    present = shrink(figure, estimate, (size) => (style.fontSize = `${size}px`));
    style.overflow = '';
    return present;
  };
}

/** Finds that size on an unseen copy, while the reader is still in the menu. The browser then has its fonts too. */
export async function foreseeType(figure: HTMLElement): Promise<number> {
  const copy = figure.cloneNode(true) as HTMLElement;
  const exit = Object.assign(document.createElement('button'), { textContent: EXIT_LABEL });
  copy.querySelector('.menu')?.replaceWith(exit);
  copy.toggleAttribute('data-projected');
  copy.inert = true;
  // Tools that work out roles from the markup take no notice of `inert`.
  copy.ariaHidden = 'true';
  copy.style.opacity = '0';
  document.body.append(copy);
  // Its first layout gets a frame to itself, so that no task holds up the menu.
  await nextFrame();
  const size = typeFitter(copy)(innerWidth);
  copy.remove();
  return size;
}
