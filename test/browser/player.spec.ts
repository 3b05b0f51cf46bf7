import { appearance, figureOf, press, slider } from './support/figure.ts';
import { expect, test } from './support/test.ts';

test.beforeEach(({ page }) => page.goto('figures/'));

test('forward 3 and back 1 shows what forward 2 does', async ({ page }) => {
  const figure = await figureOf(page, 'largeur');
  await press(figure, 'Première étape');
  await press(figure, 'Étape suivante');
  await press(figure, 'Étape suivante');
  await expect(figure.locator('.narration [aria-live=polite]')).toHaveText(
    '1 est un voisin de 0 encore inconnu : il entre dans la file, à distance 1.',
  );
  await expect(figure.locator('code[aria-current]').last()).toHaveText('file.append(v)');
  await expect(figure.locator('.chip')).toHaveText(['1']);
  const second = await appearance(figure);
  await press(figure, 'Étape suivante');
  await expect(figure.locator('.chip')).toHaveText(['1', '2']);
  await press(figure, 'Étape précédente');
  expect(await appearance(figure)).toEqual(second);
  await press(figure, 'Pseudo-code');
  await expect(figure.locator('code[aria-current]').last()).toContainText('file');
});

test('the keyboard drives it, and no step changes its height', async ({ page }) => {
  for (const width of [1300, 360]) {
    await page.setViewportSize({ width, height: 740 });
    const figure = await figureOf(page, 'villes');
    await figure.getByRole('button', { name: 'Lecture', exact: true }).focus();
    await page.keyboard.press('Home');
    const heights = new Set();
    for (let step = 0; step <= 21; step++) {
      await expect(slider(figure)).toHaveValue(String(step));
      heights.add(await figure.evaluate((element) => element.clientHeight));
      await page.keyboard.press('ArrowRight');
    }
    expect(heights.size).toBe(1);
    await expect(figure).toContainText('Ordre de visite : Rennes, Nantes, Le Mans, Angers, Tours, Paris');
  }
});

test('it plays from where it was dragged, backwards too, and only in view', async ({ page }) => {
  const figure = await figureOf(page, 'largeur');
  await slider(figure).fill('5');
  await press(figure, 'Lecture');
  await expect(figure.locator('.narration [aria-live]')).toBeEmpty();
  await expect.poll(async () => Number(await slider(figure).inputValue())).toBeGreaterThan(5);
  await figure.getByLabel('Vitesse').selectOption('8');
  await figure.getByLabel('Mode de lecture').selectOption('Lecture arrière');
  await expect(slider(figure)).toHaveValue('0');
  await figure.getByLabel('Mode de lecture').selectOption('En boucle');
  await press(figure, 'Lecture');
  await figureOf(page, 'textures');
  await expect(async () => {
    const parked = await slider(figure).inputValue();
    await page.waitForTimeout(600);
    expect(await slider(figure).inputValue()).toBe(parked);
  }).toPass({ timeout: 15_000 });
});

test('a click made before the figure has loaded is not lost', async ({ page }) => {
  const { promise: clicked, resolve } = Promise.withResolvers<void>();
  await page.route(/\/figure\.[^/]*js$/, (route) => clicked.then(() => route.continue()));
  await page.reload({ waitUntil: 'commit' });
  await page.waitForFunction(() => customElements.get('ariane-figure'));
  const figure = page.locator('[data-key=largeur]');
  await press(figure, 'Dernière étape');
  await expect(figure).not.toHaveAttribute('ready');
  resolve();
  await expect(figure.locator('.narration')).toContainText('Ordre de visite : 0, 1, 2, 3, 4, 5, 6, 7, 8');
});

test('a comparison runs its lanes under one player', async ({ page }) => {
  const figure = await figureOf(page, 'trois');
  await expect(figure.locator('.lane-status')).toHaveText(
    [/coût 23 · optimal/, /coût 39 · non optimal : 16 de trop/, /coût 23 · optimal/].map(
      (text) => new RegExp(text.source.replaceAll(' ', '\\s')),
    ),
  );
  await slider(figure).fill('10');
  await expect(figure.locator('.lane-status')).toHaveText(Array(3).fill('10 cases explorées'));
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('each figure shows its drawing and its result', async ({ page }) => {
    const figure = page.locator('[data-key=rouvre]');
    await expect(figure.locator('.vertex')).toHaveCount(4);
    await expect(figure.locator('.outcome strong')).toBeVisible();
    await expect(figure.locator('.outcome strong')).toHaveText('Chemin de coût 5');
    await expect(figure.locator('.player')).toBeHidden();
    await expect(page.getByText('Le chemin coûte 5.')).toBeVisible();
  });
});

test('the legend names the numbers that the drawing writes, and no others', async ({ page }) => {
  const keys = async (id) => (await figureOf(page, id)).locator('.legend :is(.note-key, .numbers-key)');
  await expect(await keys('villes')).toHaveText(['dist en vert']);
  await expect(await keys('detail')).toHaveText([/g et h en haut,\s+f au centre/]);
  for (const id of ['largeur', 'rouvre', 'libre']) await expect(await keys(id)).toHaveCount(0);
});
