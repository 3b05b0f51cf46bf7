// Times large maps in Chromium, through the laboratory of the built course.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { launchOptions } from '../../scripts/browser.js';
import { printMap } from '../../src/notation/print-map.ts';
import { editTime, laboratory, peakMemory, scrub, settle } from './large-maps/probes.ts';
import { corridors, rooms, scattered } from './search/maps.ts';
import { median } from './search/measure.ts';
import { benchSite } from './site.ts';

const MAPS = { rooms: rooms(512, 32), scattered: scattered(512, 0.25), corridors: corridors(512) };
const EDITS = 9;

const site = await benchSite({ built: process.argv[2] });

async function inBrowser(measure) {
  const browser = await chromium.launch(launchOptions());
  const page = await laboratory(browser, site.url);
  return measure(page, browser).finally(() => browser.close());
}

const maps = {};
for (const [name, grid] of Object.entries(MAPS)) {
  await inBrowser(async (page) => {
    await page.getByRole('button', { name: 'Coller ou ouvrir' }).click();
    // Given the bytes instead of a path, Playwright would decode them in the page, in a long task of its own.
    const file = join(site.scratch, `${name}.txt`);
    writeFileSync(file, printMap(grid));
    await page.evaluate('longTasks.length = 0');
    await page.locator('input[type=file]').setInputFiles(file);
    await page.locator('canvas').waitFor();
    await settle(page);
    const opening = await page.evaluate('Math.max(0, ...longTasks.splice(0))');
    await page.getByRole('button', { name: 'Mur', exact: true }).click();
    for (const algo of ['a-etoile', 'dijkstra']) {
      await page.getByLabel('Algorithme').selectOption(algo);
      await page.getByRole('button', { name: 'Dernière étape' }).click();
      await settle(page);
      const edits = [];
      for (let i = 0; i < EDITS; i++) edits.push(await editTime(page, 0.4 + 0.02 * i));
      const steps = Number(await page.getByRole('slider', { name: 'Étape' }).getAttribute('max'));
      maps[`${name}, ${algo}`] = {
        steps,
        'edit, ms': Math.round(median(edits)),
        'worst edit': Math.round(Math.max(...edits)),
        ...(await scrub(page)),
        'task over 50 ms': (await page.evaluate('Math.max(0, ...longTasks.splice(0))')) || 'none',
        'on opening': opening || 'none',
      };
    }
  });
}
console.log('Maps of 512 × 512');
console.table(maps);

const mazes = {};
for (const generator of ['creusement', 'kruskal', 'prim', 'wilson']) {
  mazes[generator] = await inBrowser(async (page, browser) => {
    const before = await peakMemory(browser);
    await page.getByRole('button', { name: 'Labyrinthe', exact: true }).click();
    await page.getByLabel('Génération', { exact: true }).selectOption(generator);
    await page.getByRole('button', { name: 'Coller ou ouvrir' }).click();
    const start = performance.now();
    await page.getByRole('button', { name: 'Labyrinthe de 1000' }).click();
    await page.locator('canvas').waitFor();
    await page.locator('figure:not(.busy)').waitFor();
    const solved = Math.round(performance.now() - start);
    const { 'frames/s': rate } = await scrub(page);
    const peak = await peakMemory(browser);
    return {
      'generated and solved, ms': solved,
      'frames/s': rate,
      'before, MB': before.own,
      'peak, MB': peak.own,
      'with shared code': peak.resident,
    };
  });
}
console.log('Mazes of 1000 × 1000, solved breadth first');
console.table(mazes);

site.close();
