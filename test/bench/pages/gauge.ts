import type { Page } from '@playwright/test';
import { median } from '../search/measure.ts';

/** Builds and lays out the same table each time, after a pause, as an interaction would. */
async function timeTables(): Promise<number[]> {
  const times = [];
  for (let round = 0; round < 5; round++) {
    await new Promise((resolve) => setTimeout(resolve, 100));
    const began = performance.now();
    const table = document.body.appendChild(document.createElement('table'));
    for (let y = 0; y < 30; y++) {
      const row = table.insertRow();
      for (let x = 0; x < 20; x++) row.insertCell().append(`${x} × ${y}`);
    }
    table.getBoundingClientRect();
    times.push(performance.now() - began);
    table.remove();
  }
  return times;
}

/** For a blank page. It owes nothing to Ariane, so it tells a slow machine from slow code. */
export async function gaugeOf(page: Page): Promise<number> {
  return Math.round(median(await page.evaluate(timeTables)));
}
