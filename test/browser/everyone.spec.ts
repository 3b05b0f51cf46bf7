import { figureOf, press } from './support/figure.ts';
import { courseTest as test, expect } from './support/test.ts';

test.describe('at 200% zoom and in forced colours', () => {
  // A 1280 × 800 screen at 200%.
  test.use({ viewport: { width: 640, height: 400 }, deviceScaleFactor: 2, forcedColors: 'active' });

  test('states stay apart, the focus shows, and the page reflows down to 320 px', async ({ page }) => {
    await page.goto('dijkstra/');
    const figure = await figureOf(page, 'course');
    const fills = await figure
      .locator('.disc')
      .evaluateAll((discs) => discs.map((disc) => getComputedStyle(disc).fill));
    expect(new Set(fills).size).toBeGreaterThanOrEqual(3);
    await expect(page.locator('[data-key=copie] .taken').first()).toHaveCSS('outline-style', 'solid');

    await figure.getByRole('button').first().focus();
    for (let stop = 0; stop < 12; stop++) {
      await page.keyboard.press('Tab');
      await expect(figure.locator(':focus')).toBeInViewport();
      await expect(figure.locator(':focus')).not.toHaveCSS('outline-style', 'none');
    }

    for (const width of [640, 320]) {
      await page.setViewportSize({ width, height: 400 });
      await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
    await figure.locator('.counter').evaluate((counter) => (counter.textContent = '658321 / 658321'));
    expect((await figure.locator('.player').boundingBox())!.height).toBeLessThan(95);
  });
});

test('only the figure in use speaks, and a comparison tells each of its runs', async ({ page }) => {
  await page.goto('parcours/');
  const other = await figureOf(page, 'onde');
  await press(other, 'Étape suivante');
  await expect(other.locator('.narration [aria-live]')).toContainText('file');
  const figure = await figureOf(page, 'deux-arbres');
  await press(figure, 'Première étape');
  await expect(other.locator('.narration [aria-live]')).toBeEmpty();
  await expect(other.locator('.narration')).toContainText('file');
  await press(figure, 'Dernière étape');
  await expect(figure.locator('p > [aria-live]')).toHaveText(
    /profondeur\s+:\s+Ordre de visite.*largeur\s+:\s+Ordre de visite/s,
  );
});

test('the cursor is an option in focus, and an edit under it is said', async ({ page }) => {
  await page.goto('a-etoile/');
  const figure = await figureOf(page, 'libre');
  const drawing = figure.getByRole('listbox');
  const spoken = drawing.locator('+ [aria-live]');
  const inFocus = () =>
    drawing.evaluateHandle((list) => document.getElementById(list.getAttribute('aria-activedescendant')));
  await expect(drawing.getByRole('option')).toHaveText(['(0, 0)']);

  await drawing.press('ArrowRight');
  await expect(drawing).toHaveAccessibleName(/^Grille de 10 lignes et 16 colonnes\. Flèches pour explorer/);
  const first = await inFocus();
  expect(await first.textContent()).toMatch(/^\(1,\s0\)/);
  await expect(spoken).toBeEmpty();
  await drawing.press('Enter');
  await expect(spoken).toHaveText('(1, 0) · mur.');

  await drawing.press('ArrowDown');
  await expect(spoken).toBeEmpty();
  expect(await (await inFocus()).textContent()).toMatch(/^\(1,\s1\)/);
  expect(await first.evaluate((option) => [option.isConnected, option.ariaSelected])).toEqual([
    true,
    'false',
  ]);
});

test('the vertex that takes a deleted one’s place is said', async ({ page }) => {
  await page.goto('parcours/');
  const figure = await figureOf(page, 'onde');
  await press(figure, 'Modifier');
  await expect(figure.getByRole('button', { name: 'Ajouter un sommet' })).toBeVisible();
  for (const key of ['ArrowLeft', 'Delete']) await figure.getByRole('listbox').press(key);
  await expect(figure.locator('.surface + [aria-live]')).toHaveText(/^6\b/);
});

test('a sentence can be selected and copied in a figure not yet used', async ({ page }) => {
  await page.goto('parcours/');
  const sentence = (await figureOf(page, 'onde')).locator('.narration p');
  await sentence.scrollIntoViewIfNeeded();
  const { x, y, width, height } = (await sentence.boundingBox())!;
  await page.mouse.move(x + 1, y + 8);
  await page.mouse.down();
  await page.mouse.move(x + width + 4, y + height - 2, { steps: 3 });
  await page.mouse.up();
  await page.keyboard.press('Control+c');
  expect(await page.evaluate(() => String(getSelection()).trim())).toBe((await sentence.innerText()).trim());
});

test('a lesson of two pages adds up its exercises', async ({ page }) => {
  const badge = page.locator('#sommaire-du-cours [data-lesson^="a-etoile "] > .progress');
  await page.goto('a-etoile/');
  const onFirstPage = await page.locator('[data-exercise]').count();
  const quiz = page.locator('.quiz').first();
  for (const choice of await quiz.locator('[data-right] input').all()) await choice.check();
  await press(quiz, 'Vérifier');
  await expect(badge).toHaveText('1 exercice réussi');
  await page.getByRole('link', { name: 'Page suivante' }).click();
  await expect(page.locator('.kicker')).toHaveText('Leçon 5, suite');
  await page.waitForLoadState();
  const total = onFirstPage + (await page.locator('[data-exercise]').count());
  await expect(badge).toHaveText(`1 exercice réussi sur ${total}`);
});
