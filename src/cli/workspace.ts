import type { AstroInlineConfig } from 'astro';
import { mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ariane } from '../integration/index.ts';
import { packagePath } from '../integration/package-path.ts';
import { distantComponents } from './distant-components.ts';

/**
 * A course without node_modules cannot be Astro's root. So each run moves into a scratch root of its own,
 * linked to Ariane's dependencies, and leaves nothing in the course's folder.
 */
export function enterWorkspace(
  folder: string,
  mode: 'development' | 'production',
): AstroInlineConfig & { outDir: string } {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'ariane-')));
  const modules = join(createRequire(import.meta.url).resolve('astro/package.json'), '../..');
  symlinkSync(modules, join(root, 'node_modules'), 'junction');
  process.chdir(root);
  process.on('exit', () => {
    process.chdir(tmpdir());
    rmSync(root, { recursive: true, force: true });
  });
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(130));
  // An inherited NODE_ENV would decide whether pages act as published, and whether their faults stop a build.
  Object.assign(process.env, {
    NODE_ENV: mode,
    ASTRO_TELEMETRY_DISABLED: '1',
    ASTRO_DISABLE_UPDATE_CHECK: 'true',
  });
  return {
    root,
    configFile: false,
    logLevel: process.env.ARIANE_DEBUG ? 'info' : 'silent',
    publicDir: join(folder, 'public'),
    outDir: join(root, 'dist'),
    cacheDir: join(root, 'cache'),
    devToolbar: { enabled: false },
    integrations: [ariane({ dossier: folder })],
    vite: {
      cacheDir: join(root, 'cache/vite'),
      plugins: [distantComponents()],
      // A dependency discovered late would reload the page under the reader.
      optimizeDeps: { noDiscovery: true },
      server: { fs: { allow: [root, folder, modules, packagePath('src')] } },
    },
  };
}
