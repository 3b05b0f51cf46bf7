import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/browser.js';

const LONGEST = /(installed|dev)\.spec/;

export default defineConfig({
  testDir: 'test/browser',
  globalSetup: './test/browser/support/global-setup.ts',
  // Started last, the longest tests would leave one worker idle.
  projects: [
    { name: 'commands', testMatch: LONGEST },
    { name: 'pages', testIgnore: LONGEST },
  ],
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  reporter: 'dot',
  // Only a hang should time out, however busy the machine is.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    locale: 'fr-FR',
    viewport: { width: 1300, height: 900 },
    launchOptions: launchOptions({ lightest: true }),
    // Otherwise each test would download the whole site.
    serviceWorkers: 'block',
  },
});
