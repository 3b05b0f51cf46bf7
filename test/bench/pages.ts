// Loads each page of a course in Chromium, uses every figure by mouse and by finger, and times it all.
// Arguments: the processor's slowdown (4 by default), then a site built under /cours/ (this course by default),
// or `larger` for a lesson whose figures are far larger than the course's.
// PAGES and DEVICES are patterns that keep only some of each.
import { globSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { chromium } from '@playwright/test';
import { launchOptions } from '../../scripts/browser.js';
import { interactionsOf } from './pages/interactions.ts';
import { installProbes } from './pages/probes.ts';
import { median } from './search/measure.ts';
import { benchSite } from './site.ts';

const TARGET_MS = 100;
const DEVICES = {
  laptop: { viewport: { width: 1300, height: 800 }, hasTouch: false },
  phone: { viewport: { width: 360, height: 740 }, hasTouch: true },
};

const [slowdown = '4', built] = process.argv.slice(2);
const larger = { 'content/index.mdx': readFileSync(new URL('pages/larger.mdx', import.meta.url), 'utf8') };
const site = await benchSite(built === 'larger' ? { files: larger } : { built });
const browser = await chromium.launch(launchOptions());
const addresses = globSync('**/index.html', { cwd: site.folder })
  .map((file) => `${dirname(file)}/`.replace('./', ''))
  .filter((address) => new RegExp(process.env.PAGES ?? '^(?!guide)').test(address))
  .sort();

/** A first visit: nothing is in any cache. */
async function open(address, device) {
  const page = await browser.newPage(device);
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: Number(slowdown) });
  await page.addInitScript(installProbes);
  await page.goto(site.url + address);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return page;
}

async function scrollThrough(page) {
  while (await page.evaluate(() => scrollY + innerHeight < document.documentElement.scrollHeight - 1)) {
    await page.evaluate(() => scrollBy({ top: 500, behavior: 'instant' }));
    await page.waitForTimeout(60);
  }
}

async function loadingOf(page) {
  await scrollThrough(page);
  const { shift, task } = await page.evaluate('probes');
  const paint = await page.evaluate(
    () => performance.getEntriesByName('first-contentful-paint')[0].startTime,
  );
  return {
    'first paint, ms': Math.round(paint),
    'longest task while scrolling': Math.round(task),
    'layout shift': Number(shift.toFixed(5)),
  };
}

const timeOf = ({ response, result }) => Math.round(Math.max(response, result));

function summaryOf([name, all]) {
  return {
    interaction: name,
    count: all.length,
    'median, ms': median(all.map(timeOf)),
    worst: Math.max(...all.map(timeOf)),
    'worst response': Math.max(...all.map(({ response }) => response)),
  };
}

for (const [name, device] of Object.entries(DEVICES)) {
  if (!new RegExp(process.env.DEVICES ?? '').test(name)) continue;
  const pages = {};
  const times = [];
  for (const address of addresses) {
    const page = await open(address, device);
    pages[`/${address}`] = await loadingOf(page);
    for await (const [name, where, act] of interactionsOf(page, device.hasTouch)) {
      await page.evaluate('probes.begin()');
      await act();
      times.push({ name, where: `/${address}${where}`, ...(await page.evaluate<object>('probes.end()')) });
    }
    await page.close();
  }
  console.log(`On a ${name}, with the processor slowed ${slowdown}×`);
  console.table(pages);
  console.table(Object.entries(Object.groupBy(times, ({ name }) => name)).map(summaryOf));
  const slow = times.filter((each) => timeOf(each) > TARGET_MS);
  console.log(`${slow.length} of ${times.length} interactions take over ${TARGET_MS} ms.`);
  for (const each of slow) console.log(`  ${timeOf(each)} ms: ${each.name}, ${each.where}`);
}
await browser.close();
site.close();
