import type { ViteUserConfig } from 'astro';
import { CLIENT_BUILD } from './chunks.ts';
import { listingPlugin } from './listing-plugin.ts';
import { packagePath } from './package-path.ts';
import { pythonPlugins } from './python-plugin.ts';

/** Aliases, unlike plugins, also hold inside workers, and need no node_modules beside the course. */
export function courseAliases(folder: string): Record<string, string> {
  return {
    '@course': folder,
    'ariane-cours/algorithme': packagePath('src/algorithms/kit.ts'),
  };
}

export function viteSettings(folder: string): ViteUserConfig {
  return {
    resolve: { alias: courseAliases(folder), noExternal: ['ariane-cours'] },
    define: { 'import.meta.env.ARIANE_COURSE_FOLDER': JSON.stringify(folder) },
    optimizeDeps: { exclude: ['ariane-cours'] },
    plugins: [listingPlugin(), pythonPlugins()],
    worker: { format: 'es' },
    environments: { client: { build: CLIENT_BUILD } },
    build: {
      // An inlined font would be downloaded with the style sheet by readers who never need it.
      assetsInlineLimit: (file) => (/\.(woff2?|ttf)$/.test(file) ? false : undefined),
    },
  };
}
