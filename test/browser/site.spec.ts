import { expect, expectAccessible, test } from './support/test.ts';

test('the home page is accessible', async ({ page }) => {
  await page.goto('');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Cours d’essai');
  await expectAccessible(page);
});
