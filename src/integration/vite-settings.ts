import type { ViteUserConfig } from 'astro';
import { addedFiles } from './added-files.ts';
import { CLIENT_BUILD } from './chunks.ts';
import { listingPlugin } from './listing-plugin.ts';
import { packagePath } from './package-path.ts';
import { pythonPlugins } from './python-plugin.ts';

/** An alias, unlike a plugin, also holds inside workers, and needs no node_modules beside the course. */
export const KIT_ALIAS = { 'ariane-cours/algorithme': packagePath('src/algorithms/kit.ts') };

export function viteSettings(folder: string): ViteUserConfig {
  return {
    resolve: { alias: KIT_ALIAS, noExternal: ['ariane-cours'] },
    define: { 'import.meta.env.ARIANE_COURSE_FOLDER': JSON.stringify(folder) },
    optimizeDeps: { exclude: ['ariane-cours'] },
    plugins: [addedFiles(folder), listingPlugin(), pythonPlugins()],
    worker: { format: 'es', plugins: () => [addedFiles(folder)] },
    environments: { client: { build: CLIENT_BUILD } },
    build: {
      // An inlined font would be downloaded with the style sheet by readers who never need it.
      assetsInlineLimit: (file) => (/\.(woff2?|ttf)$/.test(file) ? false : undefined),
    },
  };
}
