import { figureOf, press } from './support/figure.ts';
import { expect, test } from './support/test.ts';

// What Safari does differently, played out in Chromium.

test('the menu works where a press gives no focus to a button', async ({ page }) => {
  await page.goto('figures/');
  const figure = await figureOf(page, 'largeur');
  await figure.evaluate((element) =>
    element.addEventListener('mousedown', (event) => {
      event.preventDefault();
      element.focus({ preventScroll: true });
    }),
  );
  await press(figure, 'Plus d’options');
  await expect(figure.locator('.menu')).toBeVisible();
  await figure.locator('.menu').getByRole('button').first().focus();
  await press(figure, 'Copier le lien');
  await expect(figure.getByLabel('Lien vers cette figure')).toBeVisible();
  await figure.locator('.menu').getByRole('button').first().focus();
  await press(figure, 'Plus d’options');
  await expect(figure.locator('.menu')).toBeHidden();
});

test('a file opens without Blob.bytes', async ({ page }) => {
  await page.addInitScript(() => delete Blob.prototype.bytes);
  await page.goto('laboratoire/');
  const figure = await figureOf(page, 'laboratoire');
  await press(figure, 'Coller ou ouvrir');
  await figure
    .locator('[type=file]')
    .setInputFiles({ name: 'x.txt', mimeType: '', buffer: Buffer.from('D.#\n..A') });
  await expect(figure.locator('.narration')).toContainText('Chemin de coût 3');
});
