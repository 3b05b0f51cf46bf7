import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sirv from 'sirv';
import { filesIn } from '../../../src/integration/files-in.ts';
import { writeServiceWorker } from '../../../src/integration/offline.ts';

/** A host like GitHub Pages, whose files browsers may reuse for ten minutes, and which can fail. */
export async function staticHost() {
  const root = mkdtempSync(join(tmpdir(), 'ariane-host-'));
  const files = sirv(root, {
    dev: true,
    setHeaders: (response) => response.setHeader('Cache-Control', 'max-age=600'),
  });
  const server = createServer((request, response) => {
    host.requests.push(request.url!);
    if (host.state === 'up') files(request, response);
    if (host.state === 'down') request.socket.destroy();
    if (host.state === 'failing') response.writeHead(503).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    state: 'up' as 'up' | 'down' | 'failing' | 'silent',
    requests: [] as string[],

    /** Replaces what is under `base` with a built site, whose text and file names go through `edit`. */
    async publish(site: string, base: string, edit = (text: string) => text) {
      const folder = join(root, base);
      rmSync(folder, { recursive: true, force: true });
      cpSync(site, folder, { recursive: true });
      for (const file of filesIn(folder).filter((name) => /\.(html|js|css)$/.test(name))) {
        writeFileSync(join(folder, file), edit(readFileSync(join(folder, file), 'utf8')));
        renameSync(join(folder, file), join(folder, edit(file)));
      }
      await writeServiceWorker(folder);
    },

    close() {
      server.close().closeAllConnections();
      rmSync(root, { recursive: true });
    },
  };
  return host;
}
