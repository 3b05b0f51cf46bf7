import type { Page } from '@playwright/test';
import { figureOf } from './support/figure.ts';
import { courseTest, expect, test } from './support/test.ts';

/** The text that is laid out for paper at the moment the browser prints. */
async function printedText(page: Page, selector: string) {
  await page.emulateMedia({ media: 'print' });
  const printing = await page.locator(selector).evaluateHandle((element: HTMLElement) => {
    const seen = { text: '' };
    addEventListener('beforeprint', () => (seen.text = element.innerText), { once: true });
    return seen;
  });
  await page.pdf({ format: 'A4', pageRanges: '1' });
  await page.emulateMedia({ media: 'screen' });
  return (await printing.jsonValue()).text;
}

test('paper unfolds proofs, and shows corrections only on request', async ({ page }) => {
  await page.goto('copies/cpge/');
  await expect(page.getByLabel('avec les corrections')).toBeHidden();
  expect(await printedText(page, 'article')).toContain('ce qui est absurde');

  await page.goto('copies/nsi/');
  const correction = page.locator('summary', { hasText: 'Correction' });
  await correction.click();
  expect(await printedText(page, 'article')).not.toMatch(/On trouve 24|quatre fois six/);
  await correction.click();
  await page.getByLabel('avec les corrections').check();
  expect(await printedText(page, 'article')).toMatch(/On trouve 24[^]*quatre fois six/);

  await page.evaluate(() => (window.print = () => (document.title = 'imprimé')));
  await page.getByRole('button', { name: 'Imprimer' }).click();
  await expect(page).toHaveTitle('imprimé');
});

test('a proof opens for paper without the help of styles, then closes again', async ({ page }) => {
  await page.goto('copies/cpge/');
  const proof = page.locator('details.block').first();
  const isOpenAfter = (event: string) =>
    proof.evaluate(
      (details: HTMLDetailsElement, type) => (dispatchEvent(new Event(type)), details.open),
      event,
    );
  expect(await isOpenAfter('beforeprint')).toBe(true);
  expect(await isOpenAfter('afterprint')).toBe(false);
});

test('a large map prints light from the dark theme', async ({ page }) => {
  await page.goto('laboratoire/');
  const figure = await figureOf(page, 'grande');
  await expect(figure).not.toHaveClass(/busy/);
  const pictureAfter = (event: string) =>
    figure
      .locator('canvas')
      .evaluate(
        (canvas: HTMLCanvasElement, type) => (dispatchEvent(new Event(type)), canvas.toDataURL()),
        event,
      );
  const light = await pictureAfter('afterprint');
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(() => pictureAfter('afterprint')).not.toBe(light);
  expect(await pictureAfter('beforeprint')).toBe(light);
  expect(await pictureAfter('afterprint')).not.toBe(light);
});

test('an exercise prints blank after its solution was shown, and keeps it on screen', async ({ page }) => {
  await page.goto('exercices/');
  const table = 'figure[aria-label="Table"]';
  const blank = await printedText(page, table);
  expect(blank).not.toContain('2,5');

  await page.locator(table).getByRole('button', { name: 'Solution' }).click();
  await page.locator(table).getByRole('button', { name: 'Dernière étape' }).click();
  await expect(page.locator(table)).toContainText('2,5');
  expect(await printedText(page, table)).toBe(blank);
  await expect(page.locator(table)).toContainText('2,5');

  await page.getByRole('radio').first().check();
  await page.getByRole('button', { name: 'Vérifier', exact: true }).first().click();
  expect(await printedText(page, '#cout')).not.toContain('lire les arêtes');
  await page.getByLabel('avec les corrections').check();
  expect(await printedText(page, '#cout')).toContain('Bonne réponse');
});

courseTest('each lesson prints light, with no control and each figure within one page', async ({ page }) => {
  // An A4 sheet within its margins.
  const [width, height] = [680, 994];
  await page.setViewportSize({ width, height });
  await page.emulateMedia({ media: 'print', colorScheme: 'dark' });
  for (const slug of ['graphes', 'parcours', 'labyrinthe', 'dijkstra', 'a-etoile', 'applications']) {
    await page.goto(`${slug}/`);
    await expect(page.locator('html')).toHaveCSS('color', 'rgb(31, 36, 48)');
    // The cells of an adjacency matrix are buttons on screen, and content on paper.
    await expect(page.locator(':is(nav, select, [type=range], button:not(.matrix *)):visible')).toHaveCount(
      0,
    );
    const figures = await page.locator('figure.figure:visible').evaluateAll((all) =>
      all.map((figure) => ({
        name: figure.ariaLabel,
        whole: getComputedStyle(figure).breakInside === 'avoid',
        height: figure.clientHeight,
        right: Math.max(
          ...[...figure.querySelectorAll('table, svg')].map((part) => part.getBoundingClientRect().right),
        ),
      })),
    );
    expect(figures.length).toBeGreaterThan(0);
    expect(
      figures.filter((figure) => !figure.whole || figure.height > height || figure.right > width),
      slug,
    ).toEqual([]);
  }
});

test('wide tables and formulas fit the sheet, since paper does not scroll', async ({ page }) => {
  await page.setViewportSize({ width: 680, height: 994 });
  await page.emulateMedia({ media: 'print' });
  await page.goto('copies/large/');
  const boxes = page.locator('.matrix, .measures, .trace, .table-scroll, .maths');
  await expect(boxes).toHaveCount(6);
  const cut = await boxes.evaluateAll((all) =>
    all.filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.className),
  );
  expect(cut).toEqual([]);
});
