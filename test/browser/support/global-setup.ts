import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Gives this run a folder in which its workers share the sites that they build. */
export default function globalSetup() {
  const builds = mkdtempSync(join(tmpdir(), 'ariane-sites-'));
  process.env.ARIANE_TEST_BUILDS = builds;
  return () => rmSync(builds, { recursive: true, force: true });
}
