/** Scrolls a table that is too wide for its box to the vertex taken last. */
export function followColumn(box: HTMLElement): () => void {
  const frame = requestAnimationFrame(() => {
    const cell = [...box.querySelectorAll<HTMLElement>('.taken')].at(-1);
    if (cell) box.scrollLeft = cell.offsetLeft + (cell.offsetWidth - box.clientWidth) / 2;
  });
  return () => cancelAnimationFrame(frame);
}
