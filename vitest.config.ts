import { svelte } from '@sveltejs/vite-plugin-svelte';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { addedFiles } from './src/integration/added-files.ts';
import { listingPlugin } from './src/integration/listing-plugin.ts';
import { KIT_ALIAS } from './src/integration/vite-settings.ts';

export default defineConfig({
  plugins: [
    svelte({ configFile: false }),
    addedFiles(fileURLToPath(new URL('test/fixtures/course', import.meta.url))),
    listingPlugin(),
  ],
  resolve: { alias: KIT_ALIAS },
  test: {
    include: ['test/**/*.test.ts'],
    // Starting a process and loading the sources again for each file would take longer than most tests.
    isolate: false,
    maxWorkers: '100%',
    // Only a hang should time out, however busy the machine is.
    testTimeout: 180_000,
    hookTimeout: 300_000,
  },
});
