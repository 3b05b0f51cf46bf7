import type { Page } from '@playwright/test';

/** Types a query in the site's search, and gives the links to its results. */
export async function search(page: Page, query: string) {
  await page.getByRole('button', { name: 'Rechercher' }).click();
  await page.getByRole('searchbox').fill(query);
  return page.getByRole('dialog', { name: 'Recherche' }).getByRole('link');
}
