import type { ViteUserConfig } from 'astro';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import sirv from 'sirv';
import { PYODIDE_FILES, PYODIDE_FOLDER } from '../python/distribution.ts';
import { PYODIDE_PATH } from '../python/pyodide-path.ts';

type Plugin = NonNullable<ViteUserConfig['plugins']>[number];

// Pages load their own copy of each module, and are drawn once every lesson has been compiled.
const shared = globalThis as { arianeHasPython?: boolean };

/** Serves Pyodide, and leaves it and the editor out of a build in which no lesson has a <Python> tag. */
export function pythonPlugins(): Plugin[] {
  return [
    {
      name: 'ariane:python-server',
      configureServer({ middlewares, config }) {
        const files = sirv(PYODIDE_PATH, { dev: true });
        // Astro may already have taken the base off the address.
        for (const base of new Set(['/', config.base]))
          middlewares.use(join(base, PYODIDE_FOLDER).replaceAll('\\', '/'), files);
      },
    },
    {
      name: 'ariane:python',
      apply: 'build',
      enforce: 'pre',
      config: () => void (shared.arianeHasPython = false),
      load(id) {
        if (id.endsWith('/src/tags/Python.astro')) shared.arianeHasPython = true;
        if (!id.endsWith('/src/figures/python/activities.ts')) return undefined;
        if (this.environment.name === 'client')
          return shared.arianeHasPython ? undefined : 'export default {};';
        return `import all from ${JSON.stringify(`${id}?all`)}; export default globalThis.arianeHasPython ? all : {};`;
      },
      generateBundle() {
        if (this.environment.name !== 'client' || !shared.arianeHasPython) return;
        for (const name of PYODIDE_FILES)
          this.emitFile({
            type: 'asset',
            fileName: PYODIDE_FOLDER + name,
            source: readFileSync(join(PYODIDE_PATH, name)),
          });
      },
    },
  ];
}
