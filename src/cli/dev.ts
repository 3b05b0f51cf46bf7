import { dev } from 'astro';
import { announce } from './announce.ts';
import { DEFAULT_PORT, readCourseFolder, type ServerOptions } from './options.ts';
import { enterWorkspace } from './workspace.ts';

export async function developCourse(
  path: string,
  { base = '/', port = DEFAULT_PORT, host }: ServerOptions & { base?: string },
): Promise<void> {
  const { address } = await dev({ ...enterWorkspace(readCourseFolder(path)), base, server: { port, host } });
  announce(address.port, base, host);
}
