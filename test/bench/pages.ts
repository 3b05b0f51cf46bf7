// Loads each page of a course in Chromium, uses every figure by mouse and by finger, and times it all.
// Arguments: the processor's slowdown (4 by default), then a site built under /cours/ (this course by default),
// or `larger` for a lesson whose figures are far larger than the course's.
// PAGES and DEVICES are patterns that keep only some of each. VISITS is the number of visits to each page.
import { globSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { chromium } from '@playwright/test';
import { launchOptions } from '../../scripts/browser.js';
import { gaugeOf } from './pages/gauge.ts';
import { interactionsOf } from './pages/interactions.ts';
import { installProbes, timeOf } from './pages/probes.ts';
import { median } from './search/measure.ts';
import { benchSite } from './site.ts';

const TARGET_MS = 100;
const VISITS = Number(process.env.VISITS ?? 3);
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
if (addresses.length === 0) throw new Error(`No page to time in ${site.folder}.`);

async function slowedPage(device) {
  const page = await browser.newPage(device);
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: Number(slowdown) });
  return page;
}

/** A first visit: nothing is in any cache. */
async function open(address, device) {
  const page = await slowedPage(device);
  await page.addInitScript(installProbes);
  await page.goto(site.url + address);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return page;
}

/** In a page of its own, which leaves the visit's as cold as a reader's. */
async function gauge(device) {
  const page = await slowedPage(device);
  return gaugeOf(page, device.hasTouch).finally(() => page.close());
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

async function visit(address, device) {
  const page = await open(address, device);
  const loading = await loadingOf(page);
  const times = [];
  for await (const [figure, name, act] of interactionsOf(page, device.hasTouch)) {
    const where = `/${address}${figure}`;
    const rank = times.filter((each) => each.name === name && each.where === where).length;
    times.push({ name, where, rank, ...(await timeOf(page, act)) });
  }
  await page.close();
  return { loading, times };
}

/** One row for each interaction, with its median over the visits. */
function mediansOf(samples) {
  const same = Object.groupBy(samples, ({ name, where, rank }) => `${name} ${where} ${rank}`);
  return Object.values(same).map((all) => ({
    ...all[0],
    time: median(all.map(({ time }) => time)),
    response: median(all.map(({ response }) => response)),
  }));
}

function summaryOf([name, all]) {
  return {
    interaction: name,
    count: all.length,
    'median, ms': median(all.map(({ time }) => time)),
    worst: Math.max(...all.map(({ time }) => time)),
    'worst response': Math.max(...all.map(({ response }) => response)),
  };
}

const isSlow = ({ time }) => time > TARGET_MS;

for (const [name, device] of Object.entries(DEVICES)) {
  if (!new RegExp(process.env.DEVICES ?? '').test(name)) continue;
  const pages = {};
  const samples = [];
  const gauges = [];
  for (let round = 0; round < VISITS; round++) {
    for (const address of addresses) {
      gauges.push(await gauge(device));
      const { loading, times } = await visit(address, device);
      const worst = (pages[`/${address}`] ??= loading);
      for (const key in loading) worst[key] = Math.max(worst[key], loading[key]);
      samples.push(...times);
    }
  }
  const times = mediansOf(samples);
  console.log(`On a ${name}, with the processor slowed ${slowdown}×. Loading, at its worst:`);
  console.table(pages);
  console.table(Object.entries(Object.groupBy(times, ({ name }) => name)).map(summaryOf));
  console.log(`The gauge took ${median(gauges)} ms, from ${Math.min(...gauges)} to ${Math.max(...gauges)}.`);
  console.log(`Over ${TARGET_MS} ms: ${samples.filter(isSlow).length} of ${samples.length} single measures,`);
  console.log(`and ${times.filter(isSlow).length} of ${times.length} medians.`);
  for (const { time, name, where } of times.filter(isSlow)) console.log(`  ${time} ms: ${name}, ${where}`);
}
await browser.close();
site.close();
