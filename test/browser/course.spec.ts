import type { Page, Response } from '@playwright/test';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { setTimeout } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { readCourse } from '../../src/integration/content/read-course.ts';
import { packagePath } from '../../src/integration/package-path.ts';
import { lessonsOf, pagesOf, sectionOf } from '../../src/site/course.ts';
import { BASE } from './support/built-site.ts';
import { courseTest as test, expect, expectAccessible, scrollThrough } from './support/test.ts';

const BUDGET_WITHOUT_FONTS = 95_000;
const BUDGET_WITH_FONTS = 250_000;

const { course } = readCourse(packagePath(''), { drafts: false });

/** What the page downloads from now on, each file gzipped as a host would, the heaviest first. */
function watchTransfers(page: Page) {
  const responses = new Map<string, Response>();
  page.on('response', (response) => responses.set(response.url(), response));
  return async () => {
    const files = [...responses].map(async ([url, response]) => ({
      name: url.split('/').at(-1) || 'index.html',
      isFont: response.request().resourceType() === 'font',
      bytes: gzipSync(await response.body()).length,
    }));
    return (await Promise.all(files)).sort((a, b) => b.bytes - a.bytes);
  };
}

for (const entry of pagesOf([course.home])) {
  const address = entry.slug && `${entry.slug}/`;

  test(`/${address} is light, accessible and fits a phone`, async ({ page }) => {
    const transfers = watchTransfers(page);
    await page.goto(address);
    await scrollThrough(page);
    await page.waitForLoadState('networkidle');

    const files = await transfers();
    const total = files.reduce((sum, { bytes }) => sum + bytes, 0);
    const fonts = files.reduce((sum, { bytes, isFont }) => sum + (isFont ? bytes : 0), 0);
    const detail = files
      .filter(({ isFont }) => !isFont)
      .slice(0, 15)
      .map(({ name, bytes }) => `${bytes} ${name}`)
      .join('\n');
    console.log(`/${address}: ${total - fonts} bytes gzipped without fonts, ${total} with them`);
    if (!sectionOf(course, entry)) {
      expect.soft(total - fonts, detail).toBeLessThanOrEqual(BUDGET_WITHOUT_FONTS);
      expect.soft(total, detail).toBeLessThanOrEqual(BUDGET_WITH_FONTS);
    }

    await page.evaluate(() => scrollTo({ top: 0, behavior: 'instant' }));
    await expectAccessible(page);

    await page.setViewportSize({ width: 360, height: 740 });
    await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
}

test('fonts that arrive late move nothing', async ({ page }) => {
  const { promise: drawn, resolve } = Promise.withResolvers<void>();
  await page.route(/woff2/, (route) => drawn.then(() => route.continue()));
  await page.goto('a-etoile/heuristiques/', { waitUntil: 'domcontentloaded' });
  await page.waitForFunction(() => performance.getEntriesByName('first-contentful-paint').length > 0);
  const places = () =>
    page
      .locator('.prose > p, .prose > p .katex')
      .evaluateAll((all) =>
        all.map((each) => each.getBoundingClientRect()).filter(({ y }) => y < innerHeight),
      );
  const before = await places();
  expect(before.length).toBeGreaterThan(5);
  resolve();
  await page.waitForLoadState('networkidle');
  expect(await places()).toEqual(before);
});

test('a page that arrives in pieces moves nothing', async ({ page, site }) => {
  const host = createServer(async (request, response) => {
    const reply = await fetch(new URL(request.url!, site.url));
    const body = Buffer.from(await reply.arrayBuffer());
    response.writeHead(reply.status, { 'Content-Type': reply.headers.get('Content-Type')! });
    let sent = 0;
    // After a first button of the header, and one of a figure.
    for (const part of request.url!.endsWith('/') ? ['class="search-button', 'class="offered"'] : []) {
      const cut = body.indexOf('</button>', body.indexOf(part));
      response.write(body.subarray(sent, cut));
      sent = cut;
      await setTimeout(500);
    }
    response.end(body.subarray(sent));
  });
  await once(host.listen(0, '127.0.0.1'), 'listening');
  await page.setViewportSize({ width: 360, height: 900 });
  await page.goto(`http://127.0.0.1:${host.address().port}${BASE}labyrinthe/`);
  await page.waitForFunction(() => performance.getEntriesByName('first-contentful-paint').length > 0);
  const shifts = await page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().map(({ value }) => value);
  });
  await page.close();
  host.close().closeAllConnections();
  expect(shifts).toEqual([]);
});

test('the page keeps its height once paragraphs far from view are skipped', async ({ page }) => {
  const { promise: seen, resolve } = Promise.withResolvers<void>();
  await page.route(/Layout.*\.js/, (route) => seen.then(() => route.continue()));
  await page.goto('dijkstra/', { waitUntil: 'commit' });
  await page.locator('footer').waitFor();
  await page.waitForFunction(() => performance.getEntriesByName('first-contentful-paint').length > 0);
  const height = () => page.evaluate(() => document.fonts.ready.then(() => document.body.scrollHeight));
  const before = await page.evaluate(() => document.body.scrollHeight);
  resolve();
  await expect(page.locator('.prose > p').last()).toHaveCSS('content-visibility', 'auto');
  expect(await height()).toBe(before);
});

test('the 404 page is accessible', async ({ page }) => {
  await page.goto('404.html');
  await expectAccessible(page);
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false, viewport: { width: 360, height: 740 } });

  test('each figure of the lessons shows its drawing, and each animation its result', async ({ page }) => {
    for (const { slug } of pagesOf(lessonsOf(course))) {
      await page.goto(`${slug}/`);
      const figures = await page.locator('ariane-figure').evaluateAll((islands) =>
        islands
          .filter((island) => island.querySelector('figure')!.checkVisibility())
          .map((island) => {
            const { key, input, lanes, practice } = JSON.parse(island.dataset.spec!);
            const shows = (part: string) => island.querySelector(part)?.checkVisibility() ?? false;
            const runs = lanes.length > 0 && !practice && (input.kind !== 'grid' || input.start >= 0);
            return { key, isComplete: shows('.stage svg') && (!runs || shows('.outcome')) };
          }),
      );
      expect(figures.length, slug).toBeGreaterThan(0);
      expect(
        figures.filter(({ isComplete }) => !isComplete),
        slug,
      ).toEqual([]);
    }
  });
});

test('every field of a page asks Firefox not to restore a value that its figure has lost', async ({
  request,
}) => {
  for (const slug of ['graphes', 'labyrinthe', 'dijkstra', 'a-etoile/heuristiques', 'laboratoire']) {
    const html = await (await request.get(`${slug}/`)).text();
    const figures = html.match(/<ariane-figure[^]*?<\/ariane-figure>/g).join('');
    const fields = figures.match(/<(input|select|textarea)\b[^>]*>/g);
    expect(fields.filter((field) => !field.includes('autocomplete="off"'))).toEqual([]);
  }
});
