import type { Page } from '@playwright/test';
import { handOn } from './hand.ts';
import { installProbes, timeOf } from './probes.ts';

const cells = (y: number) => Array.from({ length: 10 }, (_, x) => `<td>${x} × ${y}</td>`).join('');
const rows = Array.from({ length: 30 }, (_, y) => `<tr>${cells(y)}</tr>`).join('');
const SETTLE_MS = 700;

/**
 * Unfolds a table in a page without script or style, so it tells a slow machine from slow code.
 * Only once: a machine with slow memory is nearly as quick as any other at work that it has just done.
 */
export async function gaugeOf(page: Page, isFinger: boolean): Promise<number> {
  await page.setContent(`<!doctype html><details><summary>Table</summary><table>${rows}</table></details>`);
  await page.evaluate(installProbes);
  await page.waitForTimeout(SETTLE_MS);
  const { press } = await handOn(page, isFinger);
  const [, act] = (await press('gauge', page.locator('summary')).next()).value;
  return (await timeOf(page, act)).time;
}
