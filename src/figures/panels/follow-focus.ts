import type { Attachment } from 'svelte/attachments';
import { watchSize } from '../views/watch-size.ts';

/**
 * Scrolls a box to the part that the step is about, or else to its start, and again when it comes back to the page.
 * `scrollIntoView` would move the page too.
 */
export function followFocus(): Attachment {
  return watchSize((box) => {
    // For the sign that stands for what is cut off: without it, 320 could read as 20.
    (box as HTMLElement).onscroll = () => box.toggleAttribute('data-cut', box.scrollLeft > 4);
    const part = box.querySelector('.focus')?.getBoundingClientRect();
    if (!part) return box.scrollTo(0, 0);
    const { x, width, bottom } = box.getBoundingClientRect();
    // Centred across, but as low as can be: the rows below it are blank.
    box.scrollBy(part.x - x + (part.width - width) / 2, part.bottom - bottom + part.height / 3);
  });
}
