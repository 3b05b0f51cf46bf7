import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { siteServer } from '../../../src/cli/site-server.ts';

export const BASE = '/cours/';

/** Holds each script back, so that a test which does not wait for a part of a figure fails every time. */
const LAG = Number(process.env.LAG ?? 0);

/** Builds a course once per run: the first worker to ask does it, and the others wait for its outcome. */
export async function builtSite(course: string) {
  const out = join(process.env.ARIANE_TEST_BUILDS!, `site-${course.replace(/\W/g, '-')}`);
  if (claim(`${out}.claim`)) {
    const args = [
      'bin/ariane.js',
      'build',
      course,
      '--out',
      out,
      '--base',
      BASE,
      '--site',
      'https://example.org',
    ];
    const { status, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
    writeFileSync(`${out}.log`, stderr);
    writeFileSync(`${out}.ended`, String(status));
  }
  while (!existsSync(`${out}.ended`)) await setTimeout(100);
  if (!existsSync(out)) throw new Error(`${course} does not build:\n${readFileSync(`${out}.log`, 'utf8')}`);
  return out;
}

function claim(file: string) {
  try {
    writeFileSync(file, '', { flag: 'wx' });
    return true;
  } catch {
    return false;
  }
}

/** Serves a folder under the base and nowhere else, on a free port. */
export async function serve(folder: string) {
  const files = siteServer(folder, BASE);
  const server = createServer(async (request, response) => {
    if (LAG > 0 && request.url!.endsWith('.js')) await setTimeout(LAG);
    files.emit('request', request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${BASE}`,
    close: () => server.close().closeAllConnections(),
  };
}
