import { join } from 'node:path';
import { normalizePath, type ViteDevServer } from 'vite';
import { ADDED_FILES } from '../added-files.ts';
import { COURSE_MODULE } from '../content/course-module.ts';
import type { CourseSource } from '../content/course-source.ts';
import { isInside, lessonFile } from '../markdown/vite-plugins.ts';

/** A folder that is copied in arrives file by file. */
const SETTLING_MS = 300;

/** Vite follows imports only. Lessons also depend on the outline, on data files, and on which files exist. */
export function reloadOnSave(server: ViteDevServer, source: CourseSource): void {
  const content = join(source.folder, 'content');
  let settling: NodeJS.Timeout | undefined;

  // A page that is still loading cannot hear of a change, so it is told when it connects.
  let changedSinceLastPage = false;
  server.middlewares.use((request, _, next) => {
    if (request.headers.accept?.includes('text/html')) changedSinceLastPage = false;
    next();
  });
  server.ws.on('connection', () => changedSinceLastPage && server.ws.send({ type: 'full-reload' }));

  function reload(isStale: (id: string) => boolean): void {
    changedSinceLastPage = true;
    for (const { moduleGraph, hot } of Object.values(server.environments)) {
      for (const [id, module] of moduleGraph.idToModuleMap)
        if (isStale(id)) moduleGraph.invalidateModule(module);
      // The first clears Astro's list of routes.
      hot.send('astro:content-changed', {});
      hot.send({ type: 'full-reload' });
    }
  }

  // The folder itself, since algorithmes/ may not exist yet.
  server.watcher.add(source.folder);
  server.watcher.on('all', (event, path) => {
    if (isInside(path, join(source.folder, 'algorithmes'))) {
      // Edits too: when the page has yet to receive the file, Vite renames its importers and reloads nothing.
      const delay = event === 'change' && !settling ? 0 : SETTLING_MS;
      clearTimeout(settling);
      settling = setTimeout(() => {
        settling = undefined;
        reload((id) => id.startsWith(ADDED_FILES));
      }, delay);
    } else if (isInside(path, content) && !event.endsWith('Dir')) {
      const hasMoved = source.refresh() || event !== 'change';
      // Vite does not tie a `.md` file to the module compiled from it, which has another name.
      const saved = normalizePath(path);
      reload(
        (id) => lessonFile(id) === saved || (hasMoved && (id === COURSE_MODULE || isInside(id, content))),
      );
    }
  });
}
