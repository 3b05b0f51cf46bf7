import type { Attachment } from 'svelte/attachments';
import { watchSize } from '../views/watch-size.ts';

/**
 * Scrolls a box to the part that the step is about, or else to its start, and again when it comes back to the page.
 * `scrollIntoView` would move the page too.
 */
export function followFocus(): Attachment {
  return watchSize((box) => {
    const part = box.querySelector('.focus')?.getBoundingClientRect();
    if (!part) return box.scrollTo(0, 0);
    const { x, y, width, height } = box.getBoundingClientRect();
    box.scrollBy(part.x - x + (part.width - width) / 2, part.y - y + (part.height - height) / 2);
  });
}
