import { existsSync, readFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';

/** Serves a built site as a static host would: under its base and nowhere else. */
export function siteServer(out: string, base: string): Server {
  const files = sirv(out, { dev: true, etag: true });
  const notFoundPage = join(out, '404.html');
  return createServer((request, response) => {
    const { url = '/' } = request;
    const notFound = (): void => {
      response.writeHead(404, { 'Content-Type': 'text/html; charset=utf-8' });
      response.end(existsSync(notFoundPage) ? readFileSync(notFoundPage) : undefined);
    };
    if (url.startsWith(base)) {
      request.url = url.slice(base.length - 1);
      files(request, response, notFound);
    } else if (url === '/' || `${url}/` === base) {
      response.writeHead(302, { Location: base }).end();
    } else {
      notFound();
    }
  });
}
