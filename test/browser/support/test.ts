import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect, type Page, type Request } from '@playwright/test';
import { builtSite, serve } from './built-site.ts';

export { expect };

interface Site {
  folder: string;
  url: string;
}

function testOn(course: string) {
  return base.extend<{ faults: string[] }, { site: Site }>({
    site: [
      // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
      async ({}, use) => {
        const folder = await builtSite(course);
        const { url, close } = await serve(folder);
        await use({ folder, url });
        close();
      },
      { scope: 'worker', timeout: 300_000 },
    ],
    baseURL: ({ site }, use) => use(site.url),
    // A test that provokes a fault on purpose asserts on this list, then empties it.
    faults: [
      async ({ context }, use) => {
        const faults: string[] = [];
        context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
        context.on('weberror', (error) => faults.push(String(error.error().stack)));
        // The service worker tries the network, and answers by itself when that fails.
        const fail = (request: Request, why: string | number) =>
          request.serviceWorker() || faults.push(`${why} ${request.url()}`);
        context.on('response', (reply) => reply.status() >= 400 && fail(reply.request(), reply.status()));
        context.on('requestfailed', (request) => {
          // Leaving a page or stopping a worker cancels its downloads.
          if (request.failure()?.errorText !== 'net::ERR_ABORTED') fail(request, 'failed');
        });
        context.on('request', (request) => {
          const { protocol, hostname } = new URL(request.url());
          if (/^(http|ws)/.test(protocol) && hostname !== '127.0.0.1') faults.push(`left ${request.url()}`);
        });
        await use(faults);
        expect(faults).toEqual([]);
      },
      { auto: true },
    ],
  });
}

/** Runs on test/fixtures/course. Addresses are relative to the base: `page.goto('parcours/')`. */
export const test = testOn('test/fixtures/course');

/** Runs on the bundled course. */
export const courseTest = testOn('.');

/** A theme changes only colours, so the other rules run once. */
const AXE_RULES = {
  dark: { runOnly: ['color-contrast', 'link-in-text-block'] },
  light: { rules: { 'target-size': { enabled: true } } },
};

/** WCAG 2.2 AA and axe's best practices, in both themes, on the page or on one part of it. */
export async function expectAccessible(page: Page, selector?: string) {
  // Paragraphs far from view are to be checked too.
  await page.evaluate(() => document.body.classList.remove('measured'));
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    await page.evaluate(() => {
      for (const animation of document.getAnimations())
        if (animation instanceof CSSTransition) animation.finish();
    });
    const axe = new AxeBuilder({ page })
      .setLegacyMode()
      .options({ resultTypes: ['violations'], ...AXE_RULES[colorScheme] });
    const { violations } = await (selector ? axe.include(selector) : axe).analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
    expect(found, colorScheme).toEqual([]);
  }
}

/** Scrolls to the end of the page as a reader does, waiting for each figure that comes into view. */
export async function scrollThrough(page: Page) {
  const scrollOneScreen = async () => {
    const { promise: painted, resolve } = Promise.withResolvers();
    requestAnimationFrame(() => setTimeout(resolve));
    await painted;
    const before = scrollY;
    scrollBy({ top: innerHeight, behavior: 'instant' });
    return scrollY > before;
  };
  while (await page.evaluate(scrollOneScreen));
  await expect(page.locator('ariane-figure:not([ready], [data-dormant]):has(> :visible)')).toHaveCount(0);
}
