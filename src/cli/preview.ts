import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { join, resolve } from 'node:path';
import { quote } from '../core/french.ts';
import { InputError } from '../core/input-error.ts';
import { announce } from './announce.ts';
import { PREVIEW_PORT, type ServerOptions } from './options.ts';
import { readManifest } from './output-folder.ts';
import { siteServer } from './site-server.ts';

export async function previewCourse(
  path: string,
  { out = join(path, 'dist'), port = PREVIEW_PORT, host }: ServerOptions & { out?: string },
): Promise<void> {
  const manifest = readManifest(out);
  if (!manifest) {
    const found = `Il n’y a pas de site construit dans ${quote(resolve(out))}.`;
    throw new InputError({ found, fix: `Lancez d’abord ${quote('ariane build')}.` });
  }
  const server = siteServer(resolve(out), manifest.base);
  const listen = (on: number): Promise<unknown> =>
    once(server.listen(on, host ? undefined : 'localhost'), 'listening');
  await listen(port).catch(() => listen(0));
  announce((server.address() as AddressInfo).port, manifest.base, host);
}
