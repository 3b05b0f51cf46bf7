import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, realpathSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { packagePath } from '../../src/integration/package-path.ts';

export const ARIANE = packagePath('bin/ariane.js');

/** A teacher's course shares no top folder with the temporary one, where the commands work. */
const DISTANT_TEMP = existsSync('/var/tmp') ? '/var/tmp' : tmpdir();

export function writeFiles(folder: string, files: Record<string, string>) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
}

/** A folder outside the checkout, with a space and an accent in its path as teachers' have. */
export function scratchFolder(files: Record<string, string> = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'cours d’été ')));
  writeFiles(folder, files);
  return folder;
}

function start(args: string[], cwd: string, variables = {}) {
  // Astro and Vite behave differently when they see a test runner's variables.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(VITEST|NODE_ENV$|MODE$|DEV$|PROD$|SSR$|BASE_URL$|TEST$|FORCE_COLOR$)/.test(name),
  );
  const env = { ...Object.fromEntries(inherited), TMPDIR: DISTANT_TEMP, ...variables };
  const child = spawn(process.execPath, args, { cwd, env });
  const seen = { output: '' };
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text) => (seen.output += text.replaceAll('\u00a0', ' ')));
  }
  return { child, seen, closed: once(child, 'close') };
}

/** Runs a Node script to its end. Non-breaking spaces in its output become plain ones. */
export async function run(args: string[], cwd: string, variables = {}) {
  const { seen, closed } = start(args, cwd, variables);
  const [status] = await closed;
  return { status, output: seen.output };
}

/** Starts `dev` or `preview` on a free port, and waits for the address that it prints. */
export async function startServer(args: string[], cwd: string) {
  const { child, seen, closed } = start([...args, '--port', '0'], cwd);
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', () => {
      const address = /http:\S+(?=\n)/.exec(seen.output)?.[0];
      if (address) resolve(address);
    });
    void closed.then(() => reject(new Error(seen.output)));
  });
  return {
    url,
    output: () => seen.output,
    async stop() {
      child.kill();
      await closed;
    },
  };
}
