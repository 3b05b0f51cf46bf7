import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { search } from './support/search.ts';
import { courseTest, expect, expectAccessible, test } from './support/test.ts';

test('a reader goes from the home page through a chapter, and back', async ({ page }) => {
  const title = page.getByRole('heading', { level: 1 });
  await page.goto('');
  await expect(title).toHaveText('Cours d’essai');
  await page.getByRole('link', { name: 'Commencer le cours' }).click();
  await expect(title).toHaveText('Typographie');
  for (const next of ['Arbres', 'Forêts et sœurs', 'Feuilles']) {
    await page.getByRole('link', { name: 'Leçon suivante' }).click();
    await expect(title).toHaveText(next);
  }
  await page.getByRole('link', { name: 'Leçon précédente' }).click();
  await expect(page).toHaveURL('arbres/forets-et-soeurs/');
  await expect(page.locator('[aria-current="page"]')).toHaveAccessibleName('2.2 Forêts et sœurs');
});

test('the outline leads to a heading and follows the reading', async ({ page }) => {
  await page.setViewportSize({ width: 1300, height: 500 });
  await page.goto('typographie/');
  const outline = page.getByRole('list', { name: 'Dans cette page' });
  await expect(outline.getByRole('link')).toHaveText(['Le texte', 'Les tableaux', 'Les formules']);
  await outline.getByRole('link', { name: 'Les tableaux' }).click();
  await expect(outline.locator('[aria-current]')).toHaveText('Les tableaux');
  const header = (await page.getByRole('banner').boundingBox())!;
  const heading = (await page.getByRole('heading', { name: 'Les tableaux' }).boundingBox())!;
  expect(heading.y).toBeGreaterThanOrEqual(header.height);
  await page.evaluate(() => scrollTo(0, 0));
  await expect(outline.getByRole('link', { name: 'Les tableaux' })).not.toHaveAttribute('aria-current');
});

test('an index is seven tenths of its letter’s size, as in TeX', async ({ page }) => {
  await page.goto('typographie/');
  const sizeOf = (selector: string) =>
    page
      .locator(selector)
      .first()
      .evaluate((sign) => parseFloat(getComputedStyle(sign).fontSize));
  expect((await sizeOf('.katex-display .size3')) / (await sizeOf('.katex-display .katex'))).toBeCloseTo(0.7);
});

test('the search ignores accents, works by keyboard and knows no draft', async ({ page }) => {
  await page.goto('');
  await search(page, 'secretdebrouillon');
  await expect(page.getByRole('dialog').locator('[aria-live]')).toHaveText(/^Aucun résultat/);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Rechercher' })).toBeFocused();

  await page.keyboard.press('Control+k');
  await page.keyboard.type('heterogeneite');
  await expect(page.getByRole('dialog').locator('mark')).toHaveText(['hétérogénéité']);
  await expectAccessible(page, 'dialog.search');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(`typographie/#${encodeURI('un-détail')}`);
});

courseTest('the results of a search owe nothing to the searches before it', async ({ page }) => {
  const queries = ['chemin', 'chemins', 'wilson', 'wilson marche', 'file'];
  const list = page.getByRole('dialog').getByRole('list');
  const fresh = [];
  for (const query of queries) {
    await page.goto('');
    await expect((await search(page, query)).first()).toBeVisible();
    fresh.push(await list.innerHTML());
  }
  for (const [rank, query] of queries.entries()) {
    await page.getByRole('searchbox').fill(query);
    await expect.poll(() => list.innerHTML(), query).toBe(fresh[rank]);
  }
});

courseTest('the usual names of the course’s notions lead to its lessons', async ({ page }) => {
  for (const query of ['complexité', 'DFS', 'BFS']) {
    await page.goto('');
    await expect((await search(page, query)).first(), query).toHaveAttribute(
      'href',
      /cours\/(graphes|parcours|dijkstra)/,
    );
  }
});

courseTest('an earlier search that ends late leaves nothing in the results', async ({ page }) => {
  const [index, pages] = [Promise.withResolvers(), Promise.withResolvers()];
  await page.route('**/*.pf_index', (route) => index.promise.then(() => route.continue()), { times: 1 });
  await page.route('**/*.pf_fragment', (route) => pages.promise.then(() => route.continue()));
  await page.goto('');
  // Opening the dialog starts a search of its own, which waits here for a part of the index that « wilson » is not in.
  await Promise.all([page.waitForRequest('**/*.pf_index'), search(page, '')]);
  await Promise.all([page.waitForRequest('**/*.pf_fragment'), page.getByRole('searchbox').fill('wilson')]);
  await page.waitForTimeout(100);
  index.resolve();
  await page.waitForRequest('**/*.pf_fragment');
  pages.resolve();
  const marks = page.getByRole('dialog').locator('mark');
  await expect(marks.first()).toBeVisible();
  await expect(marks.filter({ hasNotText: 'wilson' })).toHaveCount(0);
});

test('the search keeps the focus, and a press beside it only closes it', async ({ page }) => {
  await page.goto('');
  const link = (await page.getByRole('banner').getByRole('link', { name: 'Laboratoire' }).boundingBox())!;
  const results = await search(page, 'enfant');
  await expect(results).toHaveCount(1);
  for (const next of [page.getByRole('button', { name: 'Fermer' }), results, page.getByRole('searchbox')]) {
    await page.keyboard.press('Tab');
    await expect(next).toBeFocused();
  }
  await page.keyboard.press('Shift+Tab');
  await expect(results).toBeFocused();
  await page.mouse.click(link.x + 5, link.y + 5);
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page).toHaveURL('');

  await search(page, 'enfant');
  await page.getByRole('button', { name: 'Fermer' }).click();
  await expect(page.getByRole('button', { name: 'Rechercher' })).toBeFocused();
});

test('the search gives no answer away', async ({ page }) => {
  await page.goto('');
  await search(page, '');
  for (const answer of ['"On trouve 24"', '"quatre fois six"']) {
    await page.getByRole('searchbox').fill('"Un routeur"');
    await expect(page.getByRole('dialog').getByRole('link')).not.toHaveCount(0);
    await page.getByRole('searchbox').fill(answer);
    await expect(page.getByRole('dialog').locator('[aria-live]')).toHaveText(/^Aucun résultat/);
  }
});

test('a page preloads the fonts of its formulas, if it has any', async ({ page }) => {
  const preloaded = page.locator('link[rel=preload][href*=KaTeX]');
  await page.goto('typographie/');
  await expect(preloaded).toHaveCount(2);
  await page.goto('arbres/');
  await expect(preloaded).toHaveCount(0);
});

test('the search finds a word after an apostrophe, and œ typed as oe', async ({ page }) => {
  await page.goto('');
  const results = await search(page, 'enfant');
  await expect(results).toHaveText([/Une feuille n’a pas d’enfant/]);
  await page.getByRole('searchbox').fill('un enfant de la feuille');
  await expect(results.locator('mark').filter({ hasText: /^feuille/ })).not.toHaveCount(0);
  await expect(results.locator('mark').filter({ hasText: /^(un|de|la)/i })).toHaveCount(0);
  await page.getByRole('searchbox').fill('soeur');
  await expect(results).toHaveText([/^Forêts et sœurs/]);
});

test('an unknown address, at any depth, gives the 404 page and a way back', async ({ page, faults }) => {
  const response = await page.goto('arbres/nulle/part/');
  expect(response!.status()).toBe(404);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Page introuvable');
  await page.getByRole('link', { name: 'Retour à l’accueil' }).click();
  await expect(page).toHaveURL('');
  expect(faults.splice(0)).toEqual([expect.stringContaining('404'), expect.stringContaining('404')]);
});

test('pages have a sitemap, an icon and a link preview', async ({ page, request, site }) => {
  const sitemap = readFileSync(join(site.folder, 'sitemap-0.xml'), 'utf8');
  expect(sitemap).toContain('<loc>https://example.org/cours/arbres/feuilles/</loc>');
  expect(sitemap).not.toMatch(/404|inachevee/);

  await page.goto('typographie/');
  const property = (name: string) => page.locator(`meta[property="og:${name}"]`).getAttribute('content');
  expect(await property('title')).toBe('Typographie');
  expect(await property('url')).toBe('https://example.org/cours/typographie/');
  await expect(await request.get(new URL((await property('image'))!).pathname)).toBeOK();
  const iconWidth = await page.locator('link[rel="icon"]').evaluate(async ({ href }: HTMLLinkElement) => {
    const image = Object.assign(new Image(), { src: href });
    await image.decode();
    return image.naturalWidth;
  });
  expect(iconWidth).toBeGreaterThan(0);
});

test('the security policy allows only the site’s own origin, and no inline script', async ({
  page,
  faults,
}) => {
  await page.goto('typographie/');
  const policy = await page.locator('meta[http-equiv="content-security-policy"]').getAttribute('content');
  expect(policy!.replace(/ 'sha256-.*?'/g, '').split(/ *; */)).toEqual([
    "default-src 'self'",
    "img-src 'self' data: blob:",
    "base-uri 'self'",
    "form-action 'self'",
    "script-src 'self' 'wasm-unsafe-eval'",
    "style-src 'self' 'unsafe-inline'",
    '',
  ]);
  expect(policy!.match(/sha256-/g) ?? []).toHaveLength(await page.locator('script:not([src])').count());
  await page.evaluate(() => {
    document.body.append(Object.assign(document.createElement('script'), { text: 'document.title = ""' }));
  });
  await expect(page).toHaveTitle(/Typographie/);
  await expect.poll(() => faults).toEqual([expect.stringContaining('Content Security Policy')]);
  faults.length = 0;
});

test.describe('on a phone without JavaScript', () => {
  test.use({ javaScriptEnabled: false, viewport: { width: 360, height: 740 } });

  test('the menu opens, and no dead search button shows', async ({ page }) => {
    await page.goto('typographie/');
    await expect(page.getByRole('button', { name: 'Rechercher' })).toBeHidden();
    await page.getByRole('button', { name: 'Sommaire' }).click();
    await page.getByRole('link', { name: 'Mode d’emploi' }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Manuel');
  });
});

courseTest('Enter opens the first result of what is typed, however early it comes', async ({ page }) => {
  await page.goto('');
  await expect((await search(page, 'kruskal')).first()).toBeVisible();
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Rechercher' }).click();
  await expect(page.getByRole('searchbox')).toHaveValue('kruskal');
  await page.getByRole('searchbox').evaluate((field: HTMLInputElement) => {
    field.value = 'biparti';
    field.form.requestSubmit();
  });
  await expect(page).toHaveURL(/applications/);
});
