import { tabbable } from 'tabbable';

const ancestorsOf = ({ parentElement }: Element): Element[] =>
  parentElement ? [parentElement, ...ancestorsOf(parentElement)] : [];

/** Every step is taken here, since Safari's own would pass over a first or a last button. */
export function keepFocus(figure: HTMLElement, event: KeyboardEvent): void {
  if (event.key !== 'Tab' || event.defaultPrevented) return;
  const from = event.target as HTMLElement;
  const stops = event.shiftKey ? tabbable(figure).reverse() : tabbable(figure);
  const ahead = event.shiftKey ? Node.DOCUMENT_POSITION_PRECEDING : Node.DOCUMENT_POSITION_FOLLOWING;
  event.preventDefault();
  (stops.find((stop) => from.compareDocumentPosition(stop) & ahead) ?? stops[0]).focus();
}

/**
 * Measures a figure and its page as they stand. The function that it gives lays the figure over the page as a dialog,
 * keeping its place there, or puts it back.
 */
export function pageCover(figure: HTMLElement): (isCovering: boolean) => void {
  const place = figure.parentElement!;
  const height = `${figure.offsetHeight}px`;
  const { body, documentElement: root } = document;
  // The window takes its overflow from the body, unless the root has its own.
  const scroller = getComputedStyle(root).overflow === 'visible' ? body : root;

  return (isCovering) => {
    const whileCovering = (value: string): string | null => (isCovering ? value : null);
    place.role = whileCovering('dialog');
    place.ariaModal = whileCovering('true');
    place.ariaLabel = whileCovering('Projection');
    place.style.setProperty('min-height', whileCovering(height));
    // Not a class, since the figure writes its own anew when it is busy.
    figure.toggleAttribute('data-projected', isCovering);
    scroller.toggleAttribute('data-unscrolled', isCovering);
    for (const each of ancestorsOf(figure)) each.toggleAttribute('data-projecting', isCovering);
  };
}
