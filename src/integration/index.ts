import svelte from '@astrojs/svelte';
import type { AstroIntegration } from 'astro';
import { realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { CourseSource } from './content/course-source.ts';
import { courseOptions, hostOptions } from './content/lesson-options.ts';
import { courseSite } from './course-site.ts';
import { lessonMarkdown } from './markdown/index.ts';
import { packagePath } from './package-path.ts';
import { viteSettings } from './vite-settings.ts';

export interface ArianeOptions {
  /** The folder that holds `content/`, from the Astro root. Without it, the site keeps its own pages and gains the tags. */
  dossier?: string;
}

export function ariane({ dossier }: ArianeOptions = {}): AstroIntegration {
  return {
    name: 'ariane-cours',
    hooks: {
      'astro:config:setup': ({ config, command, updateConfig, injectScript }) => {
        const folder = realpathSync(resolve(fileURLToPath(config.root), dossier ?? '.'));
        const source =
          dossier === undefined ? undefined : new CourseSource(folder, { drafts: command === 'dev' });
        const hasSvelte = config.integrations.some(({ name }) => name === '@astrojs/svelte');
        updateConfig({
          integrations: [
            ...lessonMarkdown(source ? courseOptions(source) : hostOptions(fileURLToPath(config.srcDir))),
            ...(hasSvelte
              ? []
              : [svelte({ configFile: false, compilerOptions: { discloseVersion: false } })]),
            ...(source ? [courseSite(source)] : []),
          ],
          vite: viteSettings(folder),
        });
        if (!source)
          injectScript('page-ssr', `import ${JSON.stringify(packagePath('src/site/styles/tags.css'))};`);
      },
    },
  };
}
