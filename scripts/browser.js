import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export function onPath(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

const BROWSERS = ['chromium', 'google-chrome', 'chromium-headless-shell'];

/**
 * The system's Chromium when there is one; without a path, Playwright uses its own.
 * Tests take the `lightest`, which opens a page for a quarter of the work. Benchmarks take what readers use.
 */
export function launchOptions({ lightest = false } = {}) {
  return {
    executablePath: process.env.CHROMIUM ?? onPath(...(lightest ? BROWSERS.toReversed() : BROWSERS)),
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--no-first-run',
    ],
  };
}
