import { expect as quickExpect, test, type Route } from '@playwright/test';
import { cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { PYODIDE_FOLDER } from '../../src/python/distribution.ts';
import { ARIANE, scratchFolder, startServer, writeFiles } from '../support/course.ts';
import { search } from './support/search.ts';

// The server compiles each tag when it first meets it, which is slow on a busy machine.
const expect = quickExpect.configure({ timeout: 60_000 });
test.describe.configure({ timeout: 300_000 });
test.use({ serviceWorkers: 'allow', actionTimeout: 15_000 });

test('ariane dev follows an author’s saves, mistakes included', async ({ page }) => {
  const course = scratchFolder({ 'content/1-essai.mdx': '# Essai\n\nPremier jet.' });
  const save = (name: string, text: string) => writeFiles(course, { [name]: text });
  const algorithm = 'algorithmes/bellman-ford/index.js';
  const rename = (from: string, to: string) =>
    save(algorithm, readFileSync(join(course, algorithm), 'utf8').replace(from, to));
  const main = page.getByRole('main');
  const readyFigure = page.locator('ariane-figure[ready]');
  const server = await startServer([ARIANE, 'dev', '--base', '/cours/'], course);
  try {
    await page.goto(`${server.url}essai/`);
    await expect(main).toContainText('Premier jet.');

    await test.step('a lesson', async () => {
      save('content/1-essai.mdx', '# Essai\n\nSecond jet.');
      await expect(main).toContainText('Second jet.');
    });

    await test.step('a new draft joins the outline and the search', async () => {
      save('content/2-suite.md', '---\ntitle: Suite\nbrouillon: true\n---\nUn ornithorynque.');
      await expect(page.getByRole('link', { name: 'Leçon suivante' })).toContainText('Suite');
      // One save may reload the page twice, which would close the dialog.
      await expect(async () => {
        await page.reload();
        await quickExpect(await search(page, 'ornithorynque')).toContainText(['Suite']);
      }).toPass();
      await page.goto(`${server.url}suite/`);
      save('content/2-suite.md', '---\ntitle: Suite\nbrouillon: true\n---\nUn échidné.');
      await expect(main).toContainText('Un échidné.');
      await page.goto(`${server.url}essai/`);
      rmSync(join(course, 'content/2-suite.md'));
      await expect(page.getByRole('link', { name: 'Leçon suivante' })).toBeHidden();
    });

    await test.step('a figure’s data file', async () => {
      save('content/graphe.txt', 'A-B');
      save('content/1-essai.mdx', '# Essai\n\n<Parcours fichier="./graphe.txt" etape="fin" />');
      await expect(main).toContainText('Ordre de visite : A, B');
      save('content/graphe.txt', 'A-B, B-C');
      await expect(main).toContainText('Ordre de visite : A, B, C');
    });

    await test.step('an algorithm that the author adds, then edits', async () => {
      save('content/1-essai.mdx', '# Essai\n\n<Parcours graphe="A-B" algo="bellman-ford" />');
      await expect(page.getByRole('alert')).toContainText('bellman-ford');
      // Vite itself ignores a save to a module that the page has yet to receive.
      const { promise: held, resolve: hold } = Promise.withResolvers<Route>();
      await page.route(/bellman-ford\/index\.js/, hold, { times: 1 });
      cpSync('test/fixtures/course/algorithmes', join(course, 'algorithmes'), { recursive: true });
      await held;
      await expect(page.getByRole('figure')).toContainText('Bellman-Ford');
      rename('Bellman-Ford', 'Ford-Bellman');
      await expect(readyFigure).toContainText('Ford-Bellman');
      rename('Ford-Bellman', 'Ford-Moore');
      await expect(readyFigure).toContainText('Ford-Moore');
    });

    await test.step('a Python figure is recorded, and Python is served', async () => {
      save(
        'content/1-essai.mdx',
        '# Essai\n\n<Python graphe="A-B" etape="fin">\n```\nprint(*G[s])\n```\n</Python>',
      );
      await expect(page.getByRole('group', { name: 'Affichage' })).toHaveText('B');
      await expect(await page.request.head(`${server.url}${PYODIDE_FOLDER}pyodide.mjs`)).toBeOK();
    });

    await test.step('a mistake shows in the page', async () => {
      save('content/1-essai.mdx', '# Essai\n\n<Remarque>\n\nSans fin.');
      await expect(page.getByRole('alert')).toContainText('1-essai.mdx');
    });

    await test.step('so does a fault in imported code, without a stack trace', async () => {
      save('content/outil.js', 'export const n = (;');
      save('content/1-essai.mdx', "import { n } from './outil.js';\n\n# Essai\n\nIl y en a {n}.");
      await expect(page.getByRole('alert')).toContainText('outil.js');
      await expect(page.getByRole('alert')).not.toContainText('node_modules');
      save('content/outil.js', 'export const n = 3;');
      await expect(main).toContainText('Il y en a 3.');
    });

    expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
    expect(server.output()).not.toMatch(/\n\s+at /);
  } finally {
    await server.stop();
    rmSync(course, { recursive: true });
  }
});
