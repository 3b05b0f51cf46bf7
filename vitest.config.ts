import { svelte } from '@sveltejs/vite-plugin-svelte';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { listingPlugin } from './src/integration/listing-plugin.ts';
import { courseAliases } from './src/integration/vite-settings.ts';

export default defineConfig({
  plugins: [svelte({ configFile: false }), listingPlugin()],
  resolve: { alias: courseAliases(fileURLToPath(new URL('test/fixtures/course', import.meta.url))) },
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
