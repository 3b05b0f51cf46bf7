import { on } from 'svelte/events';
import { tabbable } from 'tabbable';

const ancestorsOf = ({ parentElement }: Element): Element[] =>
  parentElement ? [parentElement, ...ancestorsOf(parentElement)] : [];

/** Every step is taken here, since Safari's own would pass over a first or a last button. */
function keepFocus(figure: HTMLElement, event: KeyboardEvent): void {
  if (event.key !== 'Tab' || event.defaultPrevented) return;
  const from = event.target as HTMLElement;
  const stops = event.shiftKey ? tabbable(figure).reverse() : tabbable(figure);
  const ahead = event.shiftKey ? Node.DOCUMENT_POSITION_PRECEDING : Node.DOCUMENT_POSITION_FOLLOWING;
  event.preventDefault();
  (stops.find((stop) => from.compareDocumentPosition(stop) & ahead) ?? stops[0]).focus();
}

/** Lays a figure over its page as a dialog, keeps its place there, and gives the function that puts it back. */
export function coverPage(figure: HTMLElement, heightInPage: number): () => void {
  const place = figure.parentElement!;
  const { body, documentElement: root } = document;
  // The window takes its overflow from the body, unless the root has its own.
  const scroller = getComputedStyle(root).overflow === 'visible' ? body : root;

  function cover(isCovering: boolean): void {
    const whileCovering = (value: string): string | null => (isCovering ? value : null);
    place.role = whileCovering('dialog');
    place.ariaModal = whileCovering('true');
    place.ariaLabel = whileCovering('Projection');
    place.style.setProperty('min-height', whileCovering(`${heightInPage}px`));
    // Not a class, since the figure writes its own anew when it is busy.
    figure.toggleAttribute('data-projected', isCovering);
    scroller.toggleAttribute('data-unscrolled', isCovering);
    for (const each of ancestorsOf(figure)) each.toggleAttribute('data-projecting', isCovering);
  }

  cover(true);
  const freeFocus = on(figure, 'keydown', (event) => keepFocus(figure, event));
  return () => {
    freeFocus();
    cover(false);
  };
}
