import sitemap from '@astrojs/sitemap';
import type { AstroIntegration } from 'astro';
import { fileURLToPath } from 'node:url';
import { pagesOf } from '../site/course.ts';
import { courseModule } from './content/course-module.ts';
import type { CourseSource } from './content/course-source.ts';
import { reloadOnSave } from './dev/reload.ts';
import { serveSearch } from './dev/search.ts';
import { packagePath } from './package-path.ts';
import { writeSearchIndex } from './search-index.ts';

/** The pages of a course, with their search index and sitemap. */
export function courseSite(source: CourseSource): AstroIntegration {
  return {
    name: 'ariane:site',
    hooks: {
      'astro:config:setup': ({ config, command, updateConfig, injectRoute, addMiddleware }) => {
        const needsSitemap =
          config.site && !config.integrations.some(({ name }) => name === '@astrojs/sitemap');
        updateConfig({
          integrations: needsSitemap ? [sitemap()] : [],
          vite: { plugins: [courseModule(source)], server: { hmr: { overlay: false } } },
        });
        injectRoute({ pattern: '/[...slug]', entrypoint: packagePath('src/site/pages/Page.astro') });
        injectRoute({ pattern: '/404', entrypoint: packagePath('src/site/pages/NotFound.astro') });
        if (command === 'dev') {
          addMiddleware({ order: 'pre', entrypoint: packagePath('src/integration/dev/failure-page.ts') });
        }
      },
      'astro:server:setup': ({ server }) => {
        reloadOnSave(server, source);
        serveSearch(server, source);
      },
      'astro:build:done': ({ dir }) =>
        writeSearchIndex(pagesOf([source.reading.course.home]), fileURLToPath(dir)),
    },
  };
}
