import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BASE, serve } from '../browser/support/built-site.ts';
import { ARIANE, writeFiles } from '../support/course.ts';

/** Serves a site that is already built, or else builds the course made of these files, or else the bundled one. */
export async function benchSite({ built, files }: { built?: string; files?: Record<string, string> }) {
  const scratch = mkdtempSync(join(tmpdir(), 'ariane-bench-'));
  process.on('exit', () => rmSync(scratch, { recursive: true }));
  const folder = built ?? join(scratch, 'dist');
  if (files) writeFiles(scratch, files);
  if (!built)
    execFileSync(process.execPath, [ARIANE, 'build', files ? scratch : '.', '--out', folder, '--base', BASE]);
  return { scratch, folder, ...(await serve(folder)) };
}
