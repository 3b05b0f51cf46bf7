/** Reports whether an element lies within a margin of the viewport, until the returned function is called. */
export function watchView(element: Element, report: (inView: boolean) => void, margin = 0): () => void {
  const observer = new IntersectionObserver((entries) => report(entries[entries.length - 1].isIntersecting), {
    rootMargin: `${margin}px`,
  });
  observer.observe(element);
  return () => observer.disconnect();
}

/** A figure gets ready this far from the viewport, so that the reader never sees it do so. */
export const NEAR = 600;
