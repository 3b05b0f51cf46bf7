// Loads each page of a course in Chromium, uses every figure, and times it all.
// Arguments: the processor's slowdown (4 by default), then a site built under /cours/ (this course by default).
import { execFileSync } from 'node:child_process';
import { globSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { chromium } from '@playwright/test';
import { launchOptions } from '../../scripts/browser.js';
import { BASE, serve } from '../browser/support/built-site.ts';
import { interactionsOf } from './pages/interactions.ts';
import { installProbes } from './pages/probes.ts';
import { median } from './search/measure.ts';

const [slowdown = '4', built] = process.argv.slice(2);
const scratch = mkdtempSync(join(tmpdir(), 'ariane-bench-'));
const folder = built ?? join(scratch, 'site');
if (!built) execFileSync(process.execPath, ['bin/ariane.js', 'build', '--out', folder, '--base', BASE]);
const site = await serve(folder);
const browser = await chromium.launch(launchOptions());

const addresses = globSync('**/index.html', { cwd: folder })
  .map((file) => `${dirname(file)}/`.replace('./', ''))
  .filter((address) => new RegExp(process.env.PAGES ?? '^(?!guide)').test(address));
const pages = {};
const times = [];

async function open(address, width) {
  const page = await browser.newPage({ viewport: { width, height: 800 }, serviceWorkers: 'block' });
  await (
    await page.context().newCDPSession(page)
  ).send('Emulation.setCPUThrottlingRate', { rate: Number(slowdown) });
  await page.addInitScript(installProbes);
  await page.goto(site.url + address, { waitUntil: 'networkidle' });
  const painted = await page.waitForFunction(
    () => performance.getEntriesByName('first-contentful-paint')[0]?.startTime,
  );
  const paint = await painted.jsonValue();
  while (await page.evaluate(() => scrollY + innerHeight < document.documentElement.scrollHeight - 1)) {
    await page.evaluate(() => scrollBy({ top: 500, behavior: 'instant' }));
    await page.waitForTimeout(60);
  }
  return { page, paint, ...(await page.evaluate<{ shift: number; task: number }>('probes')) };
}

for (const address of addresses.sort()) {
  const phone = await open(address, 360);
  await phone.page.close();
  const { page, paint, shift, task } = await open(address, 1300);
  pages[`/${address}`] = {
    'first paint, ms': Math.round(paint),
    'longest task while scrolling': Math.round(task),
    'shift, wide': Number(shift.toFixed(4)),
    'shift, phone': Number(phone.shift.toFixed(4)),
  };
  for await (const [name, where, act] of interactionsOf(page)) {
    await page.evaluate('probes.begin()');
    await act();
    const time = await page.evaluate<number | undefined>('probes.end()');
    if (time) times.push({ name, where: `/${address}${where}`, time });
  }
  await page.close();
}

console.log(`Processor slowed ${slowdown}×`);
console.table(pages);
console.table(
  Object.entries(Object.groupBy(times, ({ name }) => name)).map(([name, all]) => {
    const worst = all!.reduce((a, b) => (b.time > a.time ? b : a));
    return {
      interaction: name,
      count: all!.length,
      'median, ms': Math.round(median(all!.map(({ time }) => time))),
      'over 100': all!.filter(({ time }) => time > 100).length,
      worst: Math.round(worst.time),
      where: worst.where,
    };
  }),
);
await browser.close();
site.close();
rmSync(scratch, { recursive: true });
