import type { Attachment } from 'svelte/attachments';

/** Svelte's `bind:clientWidth` would force a layout as a drawing mounts, and weigh on every lesson. */
export function watchSize(report: (width: number, height: number) => void): Attachment {
  return (element) => {
    const observer = new ResizeObserver(() => report(element.clientWidth, element.clientHeight));
    observer.observe(element);
    return () => observer.disconnect();
  };
}
