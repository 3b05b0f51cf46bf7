import { dev } from 'astro';
import { announce } from './announce.ts';
import { DEV_PORT, readCourseFolder, type ServerOptions } from './options.ts';
import { enterWorkspace } from './workspace.ts';

export async function developCourse(
  path: string,
  { base = '/', port = DEV_PORT, host }: ServerOptions & { base?: string },
): Promise<void> {
  const { address } = await dev({
    ...enterWorkspace(readCourseFolder(path), 'development'),
    base,
    server: { port, host },
  });
  announce(address.port, base, host);
}
