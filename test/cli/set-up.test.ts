import { spawnSync } from 'node:child_process';
import { chmodSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { packagePath } from '../../src/integration/package-path.ts';
import { scratchFolder } from '../support/course.ts';

/** Runs scripts/run.js in a clone that asks for a newer Node, with nothing on the PATH but `programs`. */
function startOnOldNode(programs: Record<string, string>) {
  const clone = scratchFolder({
    'package.json': JSON.stringify({ engines: { node: '>=99.0.0' }, dependencies: { astro: '1' } }),
    'package-lock.json': JSON.stringify({ packages: { 'node_modules/astro': { version: '1.0.0' } } }),
    'main.js': 'console.log("started"); process.exit(3);',
    ...programs,
  });
  onTestFinished(() => rmSync(clone, { recursive: true }));
  for (const name of Object.keys(programs)) chmodSync(join(clone, name), 0o755);
  const options = { cwd: clone, env: { PATH: clone }, encoding: 'utf8' } as const;
  return { clone, ...spawnSync(process.execPath, [packagePath('scripts/run.js'), 'main.js'], options) };
}

test('with neither a recent Node nor micromamba, it says what to install', () => {
  const { status, stderr } = startOnOldNode({});
  expect(status).toBe(1);
  expect(stderr).toMatch(/^Ariane needs Node 99.0.0 or later. Install Node 24 .* or micromamba/);
});

test.skipIf(process.platform === 'win32')(
  'it fetches Node, installs the packages, then runs the script',
  () => {
    const { clone, status, stdout } = startOnOldNode({
      micromamba: `#!/bin/sh\necho "$@" >> calls; /bin/mkdir -p "$4/bin"; /bin/ln -s "${process.execPath}" "$4/bin/node"`,
      npm: '#!/bin/sh\necho "$@" >> calls',
    });
    expect(readFileSync(join(clone, 'calls'), 'utf8')).toMatch(/^create .* -c conda-forge nodejs=24\nci /);
    expect([stdout, status]).toEqual(['started\n', 3]);
  },
);
