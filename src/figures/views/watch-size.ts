import type { Attachment } from 'svelte/attachments';

/** Reports at the next frame, once it is laid out, and at each change of size. Svelte's bindings would weigh on every lesson. */
export function watchSize(report: (element: Element) => void): Attachment {
  return (element) => {
    const observer = new ResizeObserver(() => report(element));
    observer.observe(element);
    return () => observer.disconnect();
  };
}
