import sitemap from '@astrojs/sitemap';
import type { AstroConfig, AstroIntegration } from 'astro';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { pagesOf } from '../site/course.ts';
import { withoutPreloads } from './chunks.ts';
import { courseModule } from './content/course-module.ts';
import type { CourseSource } from './content/course-source.ts';
import { reloadOnSave } from './dev/reload.ts';
import { serveSearch } from './dev/search.ts';
import { writeServiceWorker } from './offline.ts';
import { optionalFormulaFonts } from './optional-formula-fonts.ts';
import { packagePath } from './package-path.ts';
import { fontPreloader } from './preload-fonts.ts';
import { pruneKatex } from './prune-katex.ts';
import { withOwnHashes } from './prune-policy.ts';
import { writeSearchIndex } from './search-index.ts';

/** No other origin. Astro adds the hashes of its inline scripts. */
const POLICY: AstroConfig['security']['csp'] = {
  algorithm: 'SHA-256',
  directives: ["default-src 'self'", "img-src 'self' data: blob:", "base-uri 'self'", "form-action 'self'"],
  // Pagefind and Python are WebAssembly. KaTeX and the figures place things with style attributes.
  scriptDirective: { resources: ["'self'", "'wasm-unsafe-eval'"] },
  styleDirective: { resources: ["'self'", "'unsafe-inline'"] },
};

/** The pages of a course, with their search index, sitemap, security policy and offline copy. */
export function courseSite(source: CourseSource): AstroIntegration {
  let base: string;
  let setsPolicy: boolean;
  return {
    name: 'ariane:site',
    hooks: {
      'astro:config:setup': ({ config, command, updateConfig, injectRoute, addMiddleware }) => {
        const needsSitemap =
          config.site && !config.integrations.some(({ name }) => name === '@astrojs/sitemap');
        setsPolicy = !config.security.csp;
        updateConfig({
          integrations: needsSitemap ? [sitemap()] : [],
          security: setsPolicy ? { csp: POLICY } : {},
          vite: {
            plugins: [courseModule(source), withoutPreloads, optionalFormulaFonts],
            // One style sheet compresses better, and serves every page.
            build: { cssCodeSplit: false },
            server: { hmr: { overlay: false } },
          },
        });
        injectRoute({ pattern: '/[...slug]', entrypoint: packagePath('src/site/pages/Page.astro') });
        injectRoute({ pattern: '/404', entrypoint: packagePath('src/site/pages/NotFound.astro') });
        if (command === 'dev') {
          addMiddleware({ order: 'pre', entrypoint: packagePath('src/integration/dev/failure-page.ts') });
        }
      },
      'astro:config:done': ({ config }) => void (base = config.base),
      'astro:server:setup': ({ server }) => {
        reloadOnSave(server, source);
        serveSearch(server, source);
      },
      'astro:build:done': async ({ dir }) => {
        const [site, pages] = [fileURLToPath(dir), pagesOf([source.reading.course.home])];
        pruneKatex(site);
        const withFonts = fontPreloader(site, base);
        for (const { slug } of pages) {
          const path = join(site, slug, 'index.html');
          const html = withFonts(readFileSync(path, 'utf8'));
          writeFileSync(path, setsPolicy ? withOwnHashes(html) : html);
        }
        await writeSearchIndex(pages, site);
        await writeServiceWorker(site);
      },
    },
  };
}
