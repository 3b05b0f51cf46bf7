import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export function onPath(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** The system's Chromium when there is one; without a path, Playwright uses its own. */
export function launchOptions() {
  return {
    executablePath: process.env.CHROMIUM ?? onPath('chromium', 'google-chrome'),
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--no-first-run',
    ],
  };
}
