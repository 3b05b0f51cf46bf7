/** Lets pass a figure that only scrolls by, and the answer to the action under way. */
const DELAY_MS = 150;

/** Spare work downloads code, so it waits until the offline copy holds that code or the reader shows interest. */
export let allowSpareWork: () => void;
let queue: Promise<unknown> = new Promise<void>((allow) => (allowSpareWork = allow));

/**
 * Gets something ready before the reader asks, one thing at a time, unless the returned function is called first.
 * A failure is reported when they do ask.
 */
export function inSpareTime(work: () => Promise<unknown>): () => void {
  let wanted = true;
  async function turn(): Promise<void> {
    // Not an idle callback: after a click, Chromium holds those back until the reader's next move.
    if (wanted) await nextFrame();
    if (wanted) await work();
  }
  setTimeout(() => (queue = queue.then(turn).catch(() => {})), DELAY_MS);
  return () => (wanted = false);
}

/** Waits until it is drawn, which an animation frame's own callback does not. */
export function nextFrame(): Promise<void> {
  return new Promise((go) => requestAnimationFrame(() => setTimeout(go)));
}
