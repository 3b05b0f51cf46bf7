import svelte from '@astrojs/svelte';
import type { AstroIntegration } from 'astro';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { courseModule } from './content/course-module.ts';
import { lessonOptions } from './content/lesson-options.ts';
import { lessonMarkdown } from './markdown/index.ts';
import { packagePath } from './package-path.ts';
import { viteSettings } from './vite-settings.ts';

export interface ArianeOptions {
  /** The folder that holds `content/`, from the Astro root. */
  dossier?: string;
}

export function ariane({ dossier = '.' }: ArianeOptions = {}): AstroIntegration {
  return {
    name: 'ariane-cours',
    hooks: {
      'astro:config:setup': ({ config, command, updateConfig, injectRoute }) => {
        const folder = resolve(fileURLToPath(config.root), dossier);
        updateConfig({
          integrations: [
            ...lessonMarkdown(lessonOptions(folder, command === 'dev')),
            svelte({ configFile: false }),
          ],
          vite: viteSettings(folder),
        });
        updateConfig({ vite: { plugins: [courseModule(folder, command === 'dev')] } });
        injectRoute({ pattern: '/[...slug]', entrypoint: packagePath('src/site/pages/Page.astro') });
      },
    },
  };
}
