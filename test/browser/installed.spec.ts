import { expect, test, type Page } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ARIANE, run, scratchFolder, startServer, writeFiles } from '../support/course.ts';
import { guideFiles } from '../support/guide.ts';
import { serve } from './support/built-site.ts';

const INSTALL = ['install', '--prefer-offline', '--no-audit', '--no-fund'];

const COUNTER = `<script>let n = $state(0);</script><button onclick={() => n++}>Compte {n}</button>
<style>button { color: rgb(1, 2, 3) }</style>`;
const OWN_LESSON = `import Compteur from './Compteur.svelte';

# Extensions

<Parcours graphe="S->A:2, S->B:3, B->A:-2, A->T:2" algo="Bellman-Ford" depart="S" arrivee="T" />

<Compteur client:only="svelte" />

<script src="./titre.js"></script>
`;

let scratch: string;
let course: string;
const installed = () => join(course, 'node_modules/ariane-cours/bin/ariane.js');
const exec = (cwd: string, command: string, ...args: string[]) =>
  execFileSync(command, args, { cwd, stdio: 'pipe' });

async function succeed(args: string[], cwd: string) {
  const { status, output } = await run(args, cwd);
  expect(status, output).toBe(0);
}

async function expectPlayed(page: Page, url: string, result: string) {
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  await page.goto(url);
  const figure = page.locator('ariane-figure').first();
  await figure.scrollIntoViewIfNeeded();
  await expect(figure).toHaveAttribute('ready', { timeout: 60_000 });
  await figure.getByRole('button', { name: 'Dernière étape' }).click();
  await expect(figure.getByText(result).filter({ visible: true }).first()).toBeVisible();
  expect(faults).toEqual([]);
}

async function whileServed(command: string, folder: string, visit: (url: string) => Promise<void>) {
  const { url, stop } = await startServer([installed(), command, folder], course);
  await visit(url).finally(stop);
}

async function createServeAndBuild(page: Page, name: string) {
  await succeed([installed(), 'new', join(scratch, name)], course);
  const play = (url: string) => expectPlayed(page, `${url}parcours/`, 'Ordre de visite : A, B, C, D, E');
  await whileServed('dev', join(scratch, name), play);
  await succeed([installed(), 'build', join(scratch, name), '--base', 'cours'], course);
  await whileServed('preview', join(scratch, name), play);
}

// One installation serves all these tests: its dependencies are most of their time.
test.describe.configure({ mode: 'serial', timeout: 600_000 });

test.beforeAll(async () => {
  test.setTimeout(600_000);
  scratch = scratchFolder({ 'cours/.gitignore': 'le mien' });
  course = join(scratch, 'cours');
  await succeed([ARIANE, 'new', 'cours'], scratch);
  exec(course, 'npm', ...INSTALL);
});
test.afterAll(() => rmSync(scratch, { recursive: true }));

test('new writes the publishing files and overwrites nothing', async () => {
  const read = (name: string) => readFileSync(join(course, name), 'utf8');
  expect(read('.github/workflows/publier.yml')).toContain('actions/deploy-pages');
  expect(read('.gitlab-ci.yml')).toContain('CI_PAGES_URL');
  expect(read('.gitignore')).toBe('le mien');
  const again = await run([ARIANE, 'new', 'cours'], scratch);
  expect(again).toEqual({ status: 1, output: expect.stringContaining('contient déjà un cours') });
});

test('from npm pack, it creates, serves and builds a course', ({ page }) =>
  createServeAndBuild(page, 'archive'));

test('a course made by following the guide word for word does what the guide says', async ({ page }) => {
  writeFiles(course, guideFiles());
  exec(course, 'npm', 'run', 'build', '--', '--site', 'https://example.org/nsi/graphes/');
  await whileServed('preview', course, async (url) => {
    expect(url).toMatch(/\/nsi\/graphes\/$/);
    await expectPlayed(page, `${url}itineraire/`, 'Chemin de coût 375');
    await expect(page.locator('.block-exercice')).toBeVisible();
    await expect(page.locator('.block-correction')).toHaveCount(0);
    await expectPlayed(page, `${url}arbre-couvrant/`, 'Arbre de poids 8');
    await page.goto(`${url}graphe-complet/`);
    await expect(page.locator('astro-island:not([ssr])')).toContainText('a 10 arêtes');
    await page.getByRole('slider', { name: 'Sommets' }).fill('8');
    await expect(page.getByText('a 28 arêtes')).toBeVisible();
  });
});

test('a course adds its own algorithm, island and script', async ({ page }) => {
  cpSync('test/fixtures/course/algorithmes', join(course, 'algorithmes'), { recursive: true });
  writeFiles(course, {
    'content/extensions.mdx': OWN_LESSON,
    'content/Compteur.svelte': COUNTER,
    'content/titre.js': 'document.title = "Script lancé";',
  });
  exec(course, 'npm', 'run', 'build');
  await whileServed('preview', course, async (url) => {
    await expectPlayed(page, `${url}extensions/`, 'Chemin de coût 3');
    await page.getByRole('button', { name: 'Première étape' }).click();
    await page.getByRole('button', { name: 'Étape suivante' }).click();
    await expect(page.getByRole('figure')).toContainText('A passe à 2.');
    await page.getByRole('button', { name: 'Compte 0' }).click();
    await expect(page.getByRole('button', { name: 'Compte 1' })).toHaveCSS('color', 'rgb(1, 2, 3)');
    await expect(page).toHaveTitle('Script lancé');
  });
});

test('an existing Astro site gains the tags and keeps its pages', async ({ page }) => {
  const site = join(course, 'blog');
  writeFiles(site, {
    'package.json': '{ "type": "module" }',
    'astro.config.mjs': `import ariane from 'ariane-cours';\nexport default { base: '/cours', integrations: [ariane()] };`,
    'src/pages/index.astro': '<h1>Mon site</h1>',
    'src/layouts/Page.astro':
      '<html><head><meta charset="utf-8" /><link rel="icon" href="data:," /></head><slot /></html>',
    'src/pages/billet.mdx': '---\nlayout: ../layouts/Page.astro\n---\n\n<Parcours graphe="A-B, A-C" />',
    'src/pages/note.md': '<Graphe graphe="A-B" />',
    'src/pages/english.md': 'Say "hello"!\n\n```mermaid\ngraph TD\n```',
    'src/pages/maths.md': '---\ncorrections: true\n---\n\nSoit $\\frac{a}{b}$.',
    'src/pages/sum.mdx': 'Total: {1 + 1}',
  });
  await succeed([join(course, 'node_modules/astro/bin/astro.mjs'), 'build'], site);
  const built = (folder) => readFileSync(join(site, 'dist', folder, 'index.html'), 'utf8');
  expect(built('')).toContain('<h1>Mon site</h1>');
  expect(built('note')).toContain('<ariane-figure');
  expect(built('english')).toContain('Say “hello”!');
  expect(built('maths')).toContain('katex');
  expect(built('sum')).toContain('Total: 2');
  const { url, close } = await serve(join(site, 'dist'));
  await expectPlayed(page, `${url}billet/`, 'Ordre de visite : A, B, C').finally(close);
});

test('from a git URL, it creates, serves and builds a course', async ({ page }) => {
  const repository = mkdtempSync(join(tmpdir(), 'ariane-git-'));
  for (const name of ['bin', 'src', 'template', 'package.json', 'package-lock.json', '.gitignore']) {
    cpSync(name, join(repository, name), { recursive: true });
  }
  // npm would fill its clone with the development tools, then throw them away: Ariane has no step that needs them.
  writeFiles(repository, { '.npmrc': 'package-lock-only=true' });
  exec(repository, 'git', 'init');
  exec(repository, 'git', 'add', '.');
  exec(
    repository,
    'git',
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@example.org',
    'commit',
    '-m',
    'Test',
  );
  rmSync(join(course, 'node_modules/ariane-cours'), { recursive: true });
  exec(course, 'npm', ...INSTALL, `ariane-cours@git+${pathToFileURL(repository)}`);
  rmSync(repository, { recursive: true });
  await createServeAndBuild(page, 'depot');
});
