import { nextFrame } from '../spare-time.ts';

/** Only Chromium has it. */
interface Keyboard {
  lock(keys: string[]): Promise<void>;
  unlock(): void;
}

/** Only a part that remembers its height can be skipped without moving the others. */
const skippableParts = (): HTMLElement[] =>
  [...document.querySelectorAll<HTMLElement>('.figure:not([data-projected]), .block')].filter((part) =>
    getComputedStyle(part).containIntrinsicBlockSize.startsWith('auto'),
  );

function skip(part: HTMLElement, isSkipped: boolean): void {
  part.style.contentVisibility = isSkipped ? 'auto' : '';
  // A screen reader would be given what a skipped part hides, such as a quiz's answers.
  part.ariaHidden = isSkipped ? 'true' : null;
}

/**
 * Keeps the page in full screen until `ended`. With the figure itself in full screen, the lesson could not show
 * again until the browser had restyled all of it.
 */
async function holdFullScreen(ended: Promise<void>): Promise<void> {
  // The second frame begins once the first is on screen, which the work below would delay.
  const shown = nextFrame().then(nextFrame);
  const isOver = await Promise.race([ended.then(() => true), shown.then(() => false)]);
  if (isOver) return;
  // The browser lays the page out anew, on the way in and on the way out.
  const parts = skippableParts();
  for (const part of parts) skip(part, true);
  // Where it is refused, as on an iPhone, the figure still fills the window.
  await document.documentElement.requestFullscreen?.().catch(() => {});
  const { keyboard } = navigator as { keyboard?: Keyboard };
  // The menu and the editor need Escape, which the browser would keep for itself.
  keyboard?.lock(['Escape']).catch(() => {});
  await ended;
  keyboard?.unlock();
  if (document.fullscreenElement) await document.exitFullscreen().catch(() => {});
  for (const part of parts) {
    await nextFrame();
    skip(part, false);
  }
}

/** Goes full screen once the figure has shown, and gives the function that comes back. */
export function enterFullScreen(): () => void {
  const { promise: ended, resolve: end } = Promise.withResolvers<void>();
  void holdFullScreen(ended);
  return end;
}
