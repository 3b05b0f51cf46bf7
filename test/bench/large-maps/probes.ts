import { readFileSync } from 'node:fs';
import type { Browser, Page } from '@playwright/test';

/** Opens the laboratory, where `longTasks` lists the duration of each task over 50 ms. */
export async function laboratory(browser: Browser, url: string): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1300, height: 1100 }, serviceWorkers: 'block' });
  await page.addInitScript(() => {
    const durations = (globalThis.longTasks = []);
    new PerformanceObserver((list) =>
      durations.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({ type: 'longtask' });
  });
  await page.goto(`${url}laboratoire/`);
  await page.locator('figure').focus();
  await page.locator('ariane-figure[ready]').waitFor();
  return page;
}

/** Waits for the run, and for what the workers do after it. */
export async function settle(page: Page): Promise<void> {
  await page.locator('figure:not(.busy)').waitFor();
  await page.waitForTimeout(500);
}

/** From a press on the map to the end of the frame that shows the new run. */
export async function editTime(page: Page, across: number): Promise<number> {
  await page.evaluate(() => {
    const figure = document.querySelector('figure');
    globalThis.edited = new Promise((resolve) => {
      const watch = ({ timeStamp }) =>
        new MutationObserver((_, observer) => {
          if (figure.matches('.busy')) return;
          observer.disconnect();
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
        }).observe(figure, { attributeFilter: ['class'] });
      figure.addEventListener('pointerdown', watch, { once: true, capture: true });
    });
  });
  const { x, y, width, height } = await page.locator('canvas').boundingBox();
  await page.mouse.click(x + across * width, y + height / 2);
  const time = await page.evaluate<number>('edited');
  await settle(page);
  return time;
}

/** Moves the slider on every frame, from the end to the start and back. Going back replays from nothing. */
export function scrub(page: Page) {
  return page.getByRole('slider', { name: 'Étape' }).evaluate(async (slider: HTMLInputElement) => {
    const FRAMES = 180;
    const times: number[] = [];
    for (let frame = 0; frame <= FRAMES; frame++) {
      times.push(await new Promise(requestAnimationFrame));
      slider.valueAsNumber = Math.round(Math.abs(1 - (2 * frame) / FRAMES) * Number(slider.max));
      slider.dispatchEvent(new Event('input', { bubbles: true }));
    }
    return { 'frames/s': Math.round((1000 * FRAMES) / (times[FRAMES] - times[0])) };
  });
}

/**
 * In MB, the most that the page's process, workers included, has had resident: in all, and without the
 * browser's own program, which every tab shares. Linux alone tells it.
 */
export async function peakMemory(browser: Browser): Promise<{ resident: number; own: number }> {
  if (process.platform !== 'linux') return { resident: NaN, own: NaN };
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const peaks = processInfo
    .filter(({ type }) => type === 'renderer')
    .map(({ id }) => {
      const status = readFileSync(`/proc/${id}/status`, 'utf8');
      const field = (name: string) => Math.round(Number(status.split(`${name}:`)[1].match(/\d+/)) * 1024e-6);
      return { resident: field('VmHWM'), own: field('VmHWM') - field('RssFile') };
    });
  return peaks.sort((a, b) => b.own - a.own)[0];
}
