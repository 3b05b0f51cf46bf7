import { expect, expectAccessible, test } from './support/test.ts';

test('a page typed for another tool reads as its author meant', async ({ page, context }) => {
  await page.goto('copies/nsi/');
  const article = page.getByRole('article');
  for (const text of [
    'A = {{A,B},{B,C},{C,D}}',
    "u -> v, et u--v sinon ; le sous-graphe G' a pour sommets S\\{D}",
    'L’algorithme A* (prononcer « A étoile »)',
    'Que vaut 2*3*4 ? Et n**2 + p**2 si n<p et p>0 ?',
    '__init__ et __len__, puis appelez print("fini")',
    'coûte 30$ et un câble 2$',
  ]) {
    await expect(article).toContainText(text);
  }
  await expect(page.getByRole('img', { name: 'Deux routeurs reliés' })).toHaveJSProperty('height', 40);

  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.getByRole('button', { name: 'Copier' }).first().press('Enter');
  await expect(page.getByRole('button', { name: 'Copié' })).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    "G = {'A': ['B'], 'B': ['A', 'C']}\nM = [[0]*n for _ in range(n)]  # coût : $n$ * n",
  );

  await expect(page.getByText('On trouve 24')).toBeHidden();
  await page.locator('summary', { hasText: 'Correction' }).press('Enter');
  await expect(page.getByText('On trouve 24')).toBeVisible();
  await expectAccessible(page, 'article');
});

test('the note of a correction shows only when its call is followed', async ({ page }) => {
  await page.goto('copies/nsi/');
  await expect(page.getByText('quel éditeur')).toBeVisible();
  await expect(page.getByText('quatre fois six')).toBeHidden();
  await page.locator('summary', { hasText: 'Correction' }).click();
  await page.locator('.block-correction [data-footnote-ref]').click();
  await expect(page.getByText('quatre fois six')).toBeVisible();
  await expect(page.getByText('quatre fois six')).toBeInViewport();
});

test('mathematics, numbered statements and an author’s own island work on a phone', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await page.goto('copies/cpge/');
  await expect(page.getByRole('article')).toContainText(
    '8 sommets a 28 arêtes ; ses sommets ne sont pas {1, 2, n}',
  );
  await expect(page.getByRole('article')).toContainText('int **m et /* rien à libérer */');
  const rootSign = await page.locator('.sqrt svg').boundingBox();
  expect(Math.min(rootSign!.width, rootSign!.height)).toBeGreaterThan(10);

  await page.getByRole('link', { name: 'le lemme' }).click();
  await expect(page.locator(':target')).toContainText('Lemme 1');
  await expect(page.locator('#theoreme-2')).toContainText('Théorème 2');

  const counter = page.getByRole('button', { name: 'sommets comptés' });
  await counter.scrollIntoViewIfNeeded();
  await expect(page.locator('astro-island[ssr]')).toHaveCount(0);
  await counter.click();
  await expect(counter).toHaveText('9 sommets comptés');
  await expect(counter).toHaveCSS('padding', '12px');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
