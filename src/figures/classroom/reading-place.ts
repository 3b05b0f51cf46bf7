/** The time that a window may take to shrink back from full screen. */
const SHRINKING_MS = 2000;

/**
 * Notes where an element stands, and gives the function that scrolls it back there once the window has its width
 * again. A lesson's lines break elsewhere in full screen, and browsers then lose the place.
 */
export function readingPlace(element: Element): () => void {
  const { top } = element.getBoundingClientRect();
  const width = innerWidth;

  function scrollBack(): boolean {
    if (innerWidth !== width) return false;
    scrollBy({ top: element.getBoundingClientRect().top - top, behavior: 'instant' });
    return true;
  }

  return () => {
    if (!scrollBack()) addEventListener('resize', scrollBack, { signal: AbortSignal.timeout(SHRINKING_MS) });
  };
}
