// For `astro check` and editors. The `ariane` command configures Astro by itself.
import { defineConfig } from 'astro/config';
import ariane from './src/integration/entry.js';

export default defineConfig({ integrations: [ariane({ dossier: '.' })] });
