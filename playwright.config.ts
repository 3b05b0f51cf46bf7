import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/browser.js';

export default defineConfig({
  testDir: 'test/browser',
  globalSetup: './test/browser/support/global-setup.ts',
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
