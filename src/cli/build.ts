import { build } from 'astro';
import { join, resolve } from 'node:path';
import { readBase, readCourseFolder } from './options.ts';
import { checkOutputFolder, publish } from './output-folder.ts';
import { enterWorkspace } from './workspace.ts';

export interface BuildOptions {
  out?: string;
  base?: string;
  site?: URL;
}

export async function buildCourse(path: string, options: BuildOptions): Promise<void> {
  const folder = readCourseFolder(path);
  const out = resolve(options.out ?? join(folder, 'dist'));
  const base = options.base ?? readBase(options.site?.pathname ?? '/');
  // Both paths may go through the same symbolic link.
  for (const course of [folder, resolve(path)]) checkOutputFolder(out, course);
  const config = enterWorkspace(folder, 'production');
  await build({ ...config, base, site: options.site?.origin });
  publish(config.outDir, out, base);
  console.log(`Le site est construit dans ${out}`);
}
