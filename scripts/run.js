// Runs a Node script once what it needs is installed: a recent Node, the packages and, for Playwright, a browser.
// It must itself run on an old Node, with nothing installed.
import { spawn, spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, dirname, resolve } from 'node:path';
import { launchOptions, onPath } from './browser.js';

const PLAYWRIGHT = 'node_modules/@playwright/test/cli.js';
const readJson = (file) => (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {});
// On Windows npm needs a shell, which would split another command's paths at their spaces.
const succeeds = (command, ...args) =>
  spawnSync(command, args, { stdio: 'inherit', shell: process.platform === 'win32' && command === 'npm' })
    .status === 0;

function stop(message) {
  console.error(message);
  process.exit(1);
}

function recentNode({ engines }) {
  const oldest = engines.node.replace('>=', '');
  if (process.versions.node.localeCompare(oldest, 'en', { numeric: true }) >= 0) return process.execPath;
  const prefix = resolve('.cache/node');
  const node = resolve(prefix, process.platform === 'win32' ? 'node.exe' : 'bin/node');
  if (
    existsSync(node) ||
    succeeds('micromamba', 'create', '-qy', '-p', prefix, '-c', 'conda-forge', 'nodejs=24')
  )
    return node;
  stop(
    `Ariane needs Node ${oldest} or later. Install Node 24 (https://nodejs.org), or micromamba to fetch it.`,
  );
}

function installPackages({ dependencies, devDependencies }) {
  const { packages } = readJson('package-lock.json');
  const paths = Object.keys({ ...dependencies, ...devDependencies }).map((name) => `node_modules/${name}`);
  if (paths.every((path) => readJson(`${path}/package.json`).version === packages[path].version)) return;
  if (!succeeds('npm', 'ci', '--include=dev', '--no-audit', '--no-fund')) stop('`npm ci` failed: see above.');
}

async function installBrowser() {
  const { chromium } = await import('@playwright/test');
  const isInstalled = () => launchOptions().executablePath || existsSync(chromium.executablePath());
  if (isInstalled()) return;
  if (onPath('apt-get')) {
    const apt = process.getuid() === 0 ? ['apt-get'] : ['sudo', '-n', 'apt-get'];
    if (succeeds(...apt, 'update', '-qq'))
      succeeds(...apt, 'install', '-qqy', '--no-install-recommends', 'chromium-headless-shell');
  }
  if (isInstalled() || succeeds('node', PLAYWRIGHT, 'install', 'chromium')) return;
  stop('The browser tests need Chromium. Install it, or set CHROMIUM to the path of Chromium or Chrome.');
}

const manifest = readJson('package.json');
const node = recentNode(manifest);
process.env.PATH = [dirname(node), process.env.PATH].join(delimiter);
installPackages(manifest);
if (process.argv[2] === PLAYWRIGHT) await installBrowser();
const child = spawn(node, process.argv.slice(2), { stdio: 'inherit' });
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => child.kill(signal));
child.on('exit', (code) => process.exit(code ?? 1));
