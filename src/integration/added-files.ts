import { globSync } from 'node:fs';
import { join } from 'node:path';
import { normalizePath, type Plugin } from 'vite';

const KINDS: Record<string, { pattern: string; query: string }> = {
  algorithms: { pattern: '*/index.{ts,js}', query: '' },
  listings: { pattern: '*/listing*.{py,txt}', query: '?listing' },
};

export const ADDED_FILES = '\0virtual:ariane/added/';

/**
 * `virtual:ariane/added/KIND` holds a loader for each such file of the course's algorithmes/, by its path from there.
 * `import.meta.glob` would publish the whole path, with the name of the author's home folder.
 */
export function addedFiles(folder: string): Plugin {
  const cwd = join(folder, 'algorithmes');
  return {
    name: 'ariane:added-files',
    resolveId: { filter: { id: /^virtual:ariane\/added\// }, handler: (id) => `\0${id}` },
    load: {
      filter: { id: new RegExp(`^${ADDED_FILES}`) },
      handler(id) {
        const { pattern, query } = KINDS[id.slice(ADDED_FILES.length)];
        const entries = globSync(pattern, { cwd })
          .filter((file) => !file.startsWith('_'))
          .sort()
          .map((file) => {
            const [key, source] = [file, join(cwd, file) + query].map((path) =>
              JSON.stringify(normalizePath(path)),
            );
            return `${key}: () => import(${source}).then((module) => module.default)`;
          });
        return `export default { ${entries} };`;
      },
    },
  };
}
