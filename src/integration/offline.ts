import { hash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { PYODIDE_FOLDER } from '../python/distribution.ts';
import { isImmutable, SERVICE_WORKER, type Publication } from '../site/offline/publication.ts';
import { filesIn } from './files-in.ts';
import { packagePath } from './package-path.ts';

const MAX_PRECACHED_BYTES = 2_000_000;

/** Files that no reader needs, or that a host may refuse to serve: one failure would cancel the whole precache. */
const LEFT_OUT =
  /(^|\/)\.|^(404\.html|CNAME|_headers|_redirects|sitemap.*\.xml|pagefind\/wasm\.unknown\.pagefind)$/;

function publicationOf(site: string): Publication {
  const publication: Publication = { precached: [], onDemand: [] };
  for (const file of filesIn(site).filter((name) => !LEFT_OUT.test(name))) {
    const path = join(site, file);
    const url = encodeURI(file.replace(/(^|\/)index\.html$/, '$1')).replace(/[?#]/g, encodeURIComponent);
    if (!file.startsWith(PYODIDE_FOLDER) && statSync(path).size <= MAX_PRECACHED_BYTES) {
      const revision = isImmutable(file) ? null : hash('sha256', readFileSync(path)).slice(0, 12);
      publication.precached.push({ url: url || './', revision });
    } else if (isImmutable(file)) {
      publication.onDemand.push(url);
    }
  }
  return publication;
}

/** The worker holds the list of files, so it changes with any of them, which is what makes browsers update it. */
export async function writeServiceWorker(site: string): Promise<void> {
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'silent',
    define: { PUBLICATION: JSON.stringify(publicationOf(site)), 'process.env.NODE_ENV': '"production"' },
    build: {
      outDir: site,
      emptyOutDir: false,
      rolldownOptions: {
        input: packagePath('src/site/offline/service-worker.ts'),
        output: { format: 'iife', entryFileNames: SERVICE_WORKER },
      },
    },
  });
}
