import { inSpareTime } from '../spare-time.ts';

/** Only a part that remembers its height can be skipped without moving the others. */
const skippableParts = (): HTMLElement[] =>
  [...document.querySelectorAll<HTMLElement>('.figure:not([data-projected]), .block')].filter((part) =>
    getComputedStyle(part).containIntrinsicBlockSize.startsWith('auto'),
  );

/**
 * Takes the page to full screen, and gives the function that brings it back. With the figure itself in full screen,
 * the lesson could not show again until the browser had restyled all of it.
 */
export function enterFullScreen(): () => void {
  let skipped: HTMLElement[] = [];
  let entering: Promise<void> | undefined;
  let timer: ReturnType<typeof setTimeout>;

  function enter(): void {
    // The browser lays the page out anew, on the way in and on the way out.
    skipped = skippableParts();
    for (const { style } of skipped) style.contentVisibility = 'auto';
    // Where it is refused, as on an iPhone, the figure still fills the window.
    entering = document.documentElement.requestFullscreen?.().catch(() => {});
  }

  // The figure shows first.
  const frame = requestAnimationFrame(() => (timer = setTimeout(enter)));
  return () => {
    cancelAnimationFrame(frame);
    clearTimeout(timer);
    void entering?.then(() => document.fullscreenElement && document.exitFullscreen());
    for (const { style } of skipped) inSpareTime(async () => (style.contentVisibility = ''));
  };
}
