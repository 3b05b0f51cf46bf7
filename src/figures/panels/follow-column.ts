/** Scrolls a table that is too wide for its box to the last of the cells that match. */
export function followColumn(box: HTMLElement, cells: string): () => void {
  const frame = requestAnimationFrame(() => {
    const cell = [...box.querySelectorAll<HTMLElement>(cells)].at(-1);
    if (cell) box.scrollLeft = cell.offsetLeft + (cell.offsetWidth - box.clientWidth) / 2;
  });
  return () => cancelAnimationFrame(frame);
}
