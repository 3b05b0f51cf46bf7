import { join } from 'node:path';
import type { ViteDevServer } from 'vite';
import { COURSE_MODULE } from '../content/course-module.ts';
import type { CourseSource } from '../content/course-source.ts';
import { isInside } from '../markdown/vite-plugins.ts';

/** Vite follows imports only. Lessons also depend on the outline, on data files, and on which files exist. */
export function reloadOnSave(server: ViteDevServer, source: CourseSource): void {
  const content = join(source.folder, 'content');
  // The folder itself, since algorithmes/ may not exist yet.
  server.watcher.add(source.folder);
  server.watcher.on('all', (event, path) => {
    if (!isInside(path, content) || event.endsWith('Dir')) return;
    const isStale = source.refresh() || event !== 'change';
    for (const { moduleGraph, hot } of Object.values(server.environments)) {
      for (const [id, module] of isStale ? moduleGraph.idToModuleMap : []) {
        if (id === COURSE_MODULE || isInside(id, content)) moduleGraph.invalidateModule(module);
      }
      // The first clears Astro's list of routes.
      hot.send('astro:content-changed', {});
      hot.send({ type: 'full-reload' });
    }
  });
}
