import type { Attachment } from 'svelte/attachments';
import { watchSize } from '../views/watch-size.ts';

/** Scrolls a table that is too wide for its box to the last of the cells that match, and again when it comes back to the page. */
export function followColumn(cells: string): Attachment {
  return watchSize((box) => {
    const cell = [...box.querySelectorAll<HTMLElement>(cells)].at(-1);
    if (cell) box.scrollLeft = cell.offsetLeft + (cell.offsetWidth - box.clientWidth) / 2;
  });
}
