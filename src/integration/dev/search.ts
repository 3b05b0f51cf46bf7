import { once } from 'node:events';
import type { ViteDevServer } from 'vite';
import { pagesOf } from '../../site/course.ts';
import type { CourseSource } from '../content/course-source.ts';
import { searchFiles } from '../search-index.ts';

/** Indexes the pages that the server renders, on the first search after a change. */
export function serveSearch(server: ViteDevServer, source: CourseSource): void {
  let files: Promise<Map<string, Uint8Array>> | undefined;

  function indexPages(): Promise<Map<string, Uint8Array>> {
    void once(server.watcher, 'all').then(() => (files = undefined));
    const [root] = server.resolvedUrls!.local;
    return searchFiles(pagesOf([source.reading.course.home]), async ({ slug }) => {
      const response = await fetch(new URL(slug && `${slug}/`, root));
      return response.text();
    });
  }

  server.middlewares.use((request, response, next) => {
    const name = /\/pagefind\/([^?]+)/.exec(request.url!)?.[1];
    if (!name) return next();
    (files ??= indexPages()).then((index) => {
      const type = name.endsWith('.js') ? 'text/javascript' : 'application/octet-stream';
      response.writeHead(index.has(name) ? 200 : 404, { 'Content-Type': type }).end(index.get(name));
    }, next);
  });
}
