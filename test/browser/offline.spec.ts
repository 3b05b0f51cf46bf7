import type { Page } from '@playwright/test';
import { PYODIDE_FILES } from '../../src/python/distribution.ts';
import { figureOf, press } from './support/figure.ts';
import { search } from './support/search.ts';
import { staticHost } from './support/static-host.ts';
import { expect, test as base } from './support/test.ts';

const test = base.extend<{ host: Awaited<ReturnType<typeof staticHost>> }>({
  host: async ({ site }, use) => {
    const host = await staticHost();
    await host.publish(site.folder, '/cours/');
    await use(host);
    host.close();
  },
});
test.use({ serviceWorkers: 'allow' });

const title = (page: Page) => page.getByRole('heading', { level: 1 });

/** Waits until the course is saved, then forgets what the browser could reuse without the service worker. */
async function visit(page: Page, url: string) {
  await page.goto(url);
  await page.waitForFunction(() => {
    const { controller } = navigator.serviceWorker;
    const script = `${location.origin}${document.documentElement.dataset.base}hors-ligne.js`;
    return controller?.state === 'activated' && controller.scriptURL === script;
  });
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
}

/** Every script gets another name, as after an upgrade of Ariane. */
function secondEdition(text: string) {
  return text.replace(/(\.[\w-]{8})\.js\b/g, '$1-2.js').replace('>Typographie</h1>', '>Seconde édition</h1>');
}

test('once the course is saved, an exercise gets ready untouched, and from the saved copy', async ({
  page,
  host,
}) => {
  await visit(page, `${host.url}/cours/`);
  host.state = 'down';
  await page.goto(`${host.url}/cours/exercices/`);
  const exercise = page.locator('ariane-figure[data-dormant]').first();
  await exercise.scrollIntoViewIfNeeded();
  await expect(exercise).toHaveAttribute('ready');
});

test('after one visit, the other lessons and the search work with no network', async ({ page, host }) => {
  await page.addInitScript(() => {
    const { serviceWorker } = navigator;
    const register = serviceWorker.register.bind(serviceWorker);
    serviceWorker.register = (url) => {
      if (document.readyState !== 'complete') console.error('The precache competes with the page.');
      return register(url);
    };
  });
  await visit(page, `${host.url}/cours/`);
  expect(host.requests.filter((url) => url.includes('pyodide-'))).toEqual([]);

  host.state = 'down';
  await page.goto(`${host.url}/cours/typographie/?from=mail#les-formules`);
  await expect(page.locator('.katex').first()).toBeVisible();
  await page.goto(`${host.url}/cours/figures/`);
  await press(await figureOf(page, 'villes'), 'Plus d’options');
  await expect(page.getByRole('button', { name: 'À vous de jouer' }).first()).toBeVisible();
  await (await search(page, 'enfant')).filter({ hasText: 'Feuilles' }).click();
  await expect(title(page)).toHaveText('Feuilles');

  for (const [state, address] of [
    ['down', 'arbres'],
    ['failing', 'arbres/index.html'],
    ['silent', 'arbres/'],
  ] as const) {
    host.state = state;
    await page.goto(`${host.url}/cours/${address}`);
    await expect(title(page), state).toHaveText('Arbres');
  }
});

test('a new publication shows on the next load, and an open tab keeps working', async ({
  page: openTab,
  context,
  host,
  site,
}) => {
  await visit(openTab, `${host.url}/cours/`);
  await openTab.goto(`${host.url}/cours/typographie/`);
  const updated = await openTab.evaluateHandle(() => ({
    promise: new Promise((resolve) => navigator.serviceWorker.addEventListener('controllerchange', resolve)),
  }));
  await host.publish(site.folder, '/cours/', secondEdition);

  const newTab = await context.newPage();
  await newTab.goto(`${host.url}/cours/typographie/`);
  await expect(title(newTab)).toHaveText('Seconde édition');
  await updated.evaluate(({ promise }) => promise);
  await visit(newTab, `${host.url}/cours/`);

  // Its search is in a script that it never loaded, and that the host no longer has.
  await expect(await search(openTab, 'enfant')).toContainText(['Feuilles']);
  await expect(title(openTab)).toHaveText('Typographie');

  host.state = 'down';
  await newTab.goto(`${host.url}/cours/typographie/`);
  await expect(title(newTab)).toHaveText('Seconde édition');
});

test('Python works offline once loaded, even if that was before the service worker', async ({
  page,
  host,
}) => {
  const runPython = async () => {
    const figure = page.locator('ariane-figure[data-key="demo"]');
    await figure.hover();
    await expect(figure).toHaveAttribute('ready');
    await figure
      .getByRole('button', { name: /Modifier le code|Reprendre mon code/ })
      .first()
      .click();
    await figure.locator('.cm-content').fill('def explorer(g, vus, s): return 6 * 7');
    await press(figure, 'Exécuter');
    await expect(figure).toContainText('42', { timeout: 90_000 });
  };
  const savedFiles = () =>
    page.evaluate(async () => {
      const cache = await caches.open(`ariane-used ${location.origin}/cours/`);
      return (await cache.keys()).length;
    });
  await page.addInitScript(() => {
    const { serviceWorker } = navigator;
    const register = serviceWorker.register.bind(serviceWorker);
    serviceWorker.register = (url) =>
      new Promise((resolve) => addEventListener('test-register', () => resolve(register(url))));
  });
  await page.goto(`${host.url}/cours/python/`);
  await runPython();
  await expect
    .poll(
      async () => {
        await page.evaluate(() => dispatchEvent(new Event('test-register')));
        return savedFiles();
      },
      { timeout: 90_000 },
    )
    .toBe(PYODIDE_FILES.length);

  await visit(page, `${host.url}/cours/`);
  host.state = 'down';
  await page.goto(`${host.url}/cours/python/`);
  await runPython();
});

test('a course at the root of a host leaves alone the one under it', async ({ page, host, site }) => {
  const atRoot = (text: string) => text.replaceAll('/cours/', '/').replace('>Arbres</h1>', '>Racines</h1>');
  await host.publish(site.folder, '/', atRoot);
  await host.publish(site.folder, '/cours/');
  await visit(page, `${host.url}/cours/`);
  await visit(page, `${host.url}/`);

  host.state = 'down';
  await page.goto(`${host.url}/cours/arbres/`);
  await expect(title(page)).toHaveText('Arbres');
  await page.goto(`${host.url}/arbres/`);
  await expect(title(page)).toHaveText('Racines');
});
