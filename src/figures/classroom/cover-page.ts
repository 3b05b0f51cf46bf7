import { on } from 'svelte/events';
import { tabbable } from 'tabbable';

const ancestorsOf = ({ parentElement }: Element): Element[] =>
  parentElement ? [parentElement, ...ancestorsOf(parentElement)] : [];

function wrapFocus(figure: HTMLElement, event: KeyboardEvent): void {
  if (event.key !== 'Tab' || event.defaultPrevented) return;
  const stops = tabbable(figure);
  const [first, last] = [stops[0], stops[stops.length - 1]];
  if (!(event.shiftKey ? [first, figure] : [last]).includes(event.target as HTMLElement)) return;
  event.preventDefault();
  (event.shiftKey ? last : first).focus();
}

/** Lays a figure over its page as a dialog, keeps its place there, and gives the function that puts it back. */
export function coverPage(figure: HTMLElement, heightInPage: number): () => void {
  const place = figure.parentElement!;

  function cover(isCovering: boolean): void {
    const whileCovering = (value: string): string | null => (isCovering ? value : null);
    place.role = whileCovering('dialog');
    place.ariaModal = whileCovering('true');
    place.ariaLabel = whileCovering('Projection');
    place.style.setProperty('min-height', whileCovering(`${heightInPage}px`));
    // Not a class, since the figure writes its own anew when it is busy.
    figure.toggleAttribute('data-projected', isCovering);
    for (const each of ancestorsOf(figure)) each.toggleAttribute('data-projecting', isCovering);
  }

  cover(true);
  const stopWrapping = on(figure, 'keydown', (event) => wrapFocus(figure, event));
  return () => {
    stopWrapping();
    cover(false);
  };
}
