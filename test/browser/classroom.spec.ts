import type { Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import sharp from 'sharp';
import { fragmentFor } from '../../src/figures/classroom/link.ts';
import { appearance, cellPoint, figureOf, press, slider } from './support/figure.ts';
import { expect, expectAccessible, test } from './support/test.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });
test.beforeEach(({ page }) => page.goto('figures/'));

async function exported(page, figure, format) {
  await press(figure, 'Plus d’options');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    press(figure, `Exporter en ${format}`),
  ]);
  return readFile(await download.path());
}

const expectFullScreen = (page: Page, isOn: boolean) =>
  expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(isOn);

test('a figure fills the screen in large type, and a clicker steps it', async ({ page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  const figure = await figureOf(page, 'largeur');
  await press(figure, 'Première étape');
  await press(figure, 'Plus d’options');
  await press(figure, 'Projeter');
  await expect.poll(() => figure.boundingBox()).toEqual({ x: 0, y: 0, width: 1920, height: 1080 });
  await expect(figure.locator('.player')).toBeInViewport({ ratio: 0.99 });
  expect(
    await figure.locator('.narration').evaluate((text) => parseFloat(getComputedStyle(text).fontSize)),
  ).toBeGreaterThan(32);
  for (const key of ['PageDown', 'PageDown', 'ArrowRight', 'PageUp']) await page.keyboard.press(key);
  await expect(slider(figure)).toHaveValue('2');
  await expectFullScreen(page, true);
  await expect(page.getByRole('figure')).toHaveCount(1);
  await page.keyboard.press('Escape');
  await expect(figure).toHaveCSS('font-size', '16px');
  await expect(figure).toBeInViewport();
  await expectFullScreen(page, false);
  await expect(
    page.locator('[style*=content-visibility], [data-projecting], figure[aria-hidden]'),
  ).toHaveCount(0);
});

test('a projected table leaves the sentence and the controls on screen', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  const figure = await figureOf(page, 'villes');
  await press(figure, 'Plus d’options');
  await press(figure, 'Projeter');
  await press(figure, 'Plus d’options');
  await figure.getByLabel('Table', { exact: true }).check();
  await press(figure, 'Plus d’options');
  const expectWhole = async (...parts: string[]) => {
    for (const part of parts) await expect(figure.locator(part), part).toBeInViewport({ ratio: 0.99 });
  };
  await expectWhole('.trace', '.graph', '.narration', '.player');
  await press(figure, 'À vous de jouer');
  await expectWhole('.trace', '.graph', '.feedback', '.actions');
});

test('a phone held sideways projects the drawing, the sentence and the controls', async ({ page }) => {
  await page.setViewportSize({ width: 740, height: 360 });
  const figure = await figureOf(page, 'villes');
  await press(figure, 'Plus d’options');
  await press(figure, 'Projeter');
  await expect(figure.locator('.code')).toBeInViewport();
  for (const part of ['.graph', '.narration', '.play'])
    await expect(figure.locator(part), part).toBeInViewport({ ratio: 0.99 });
});

test('on a phone, the stack and the table show the vertex that the step is about', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 1400 });
  const figure = await figureOf(page, 'villes');
  const spec = JSON.parse(await figure.locator('..').getAttribute('data-spec'));
  for (const [algo, panel, box] of [
    ['profondeur', 'structures', '.chips'],
    ['dijkstra', 'table', '.trace'],
  ]) {
    const setup = { ...spec, lanes: [{ algo }], panels: [panel], step: 0 };
    await page.goto(`figures/${fragmentFor('villes', setup)}`);
    await expect(slider(figure)).toHaveValue('0');
    await expect(figure.locator(box)).toBeVisible();
    const [last, focus] = [Number(await slider(figure).getAttribute('max')), figure.locator(`${box} .focus`)];
    const offsets = new Set<number>();
    for (let step = 1; step <= last; step++) {
      await slider(figure).fill(String(step));
      if ((await focus.count()) > 0) await expect(focus).toBeInViewport({ ratio: 0.95 });
      offsets.add(await figure.locator(box).evaluate(({ scrollLeft }) => scrollLeft));
    }
    expect(offsets.size, `${box} had to scroll`).toBeGreaterThan(1);
  }
});

for (const id of ['largeur', 'villes', 'trois']) {
  test(`the type foreseen in the menu is the one that fitting finds: ${id}`, async ({ page }) => {
    await page.evaluate(() => delete Element.prototype.requestFullscreen);
    const figure = await figureOf(page, id);
    const typeSize = () => figure.evaluate(({ style }) => parseFloat(style.fontSize));
    await page.evaluate(() => {
      const isCopy = (node) => node.matches?.('[data-projected]');
      window.foreseen = new Promise((resolve) =>
        new MutationObserver((all) =>
          all
            .flatMap(({ removedNodes }) => [...removedNodes])
            .filter(isCopy)
            .forEach((copy) => resolve(copy.matches('[inert][aria-hidden=true]'))),
        ).observe(document.body, { childList: true }),
      );
    });
    await press(figure, 'Plus d’options');
    expect(await page.evaluate(() => window.foreseen), 'the copy is hidden').toBe(true);
    await press(figure, 'Projeter');
    const foreseen = await typeSize();
    await press(figure, 'Quitter');
    await press(figure, 'Plus d’options');
    await figure.getByRole('button', { name: 'Projeter' }).evaluate((button) => {
      dispatchEvent(new Event('resize'));
      button.click();
    });
    expect(foreseen).toBeCloseTo(await typeSize(), 0);
  });
}

test('a projection is a dialog that covers whatever is around its figure', async ({ page }) => {
  const figure = await figureOf(page, 'largeur');
  await figure.evaluate((element) => {
    element.parentElement!.style.cssText =
      'transform: scale(1); translate: 1px; contain: paint; view-transition-name: lesson';
    element.style.margin = '1em';
  });
  await press(figure, 'Plus d’options');
  await press(figure, 'Projeter');
  await expect.poll(() => figure.boundingBox()).toEqual({ x: 0, y: 0, ...page.viewportSize() });
  expect(await figure.evaluate((element) => element.contains(document.elementFromPoint(9, 9)))).toBe(true);
  await expect(page.getByRole('dialog', { name: 'Projection' })).toHaveAttribute('aria-modal', 'true');
  await expectAccessible(page, '[role=dialog]');

  await page.keyboard.press('Shift+Tab');
  await expect(figure.getByRole('group', { name: 'Code' })).toBeFocused();
  await page.keyboard.press('Tab');
  await expect(figure.getByRole('button').first()).toBeFocused();
  await expectFullScreen(page, true);
  await page.evaluate(() => document.exitFullscreen());
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(figure).toBeFocused();
});

test('printing ends a projection, and a page whose body sets the overflow keeps its place', async ({
  page,
}) => {
  await page.evaluate(() => {
    document.documentElement.style.height = '100%';
    document.body.style.cssText = 'display: block; height: 100%; overflow-x: hidden';
  });
  const figure = await figureOf(page, 'trois');
  await press(figure, 'Plus d’options');
  await press(figure, 'Projeter');
  await expectFullScreen(page, true);
  const isProjectedOnPaper = (element: Element) => {
    dispatchEvent(new Event('beforeprint'));
    return element.hasAttribute('data-projected');
  };
  expect(await figure.evaluate(isProjectedOnPaper)).toBe(false);
  await expectFullScreen(page, false);
  await expect(figure).toBeInViewport();
});

test('without full screen, a projection gives the page back as it was, and never hides the focus', async ({
  page,
}) => {
  await page.evaluate(() => delete Element.prototype.requestFullscreen);
  const figure = await figureOf(page, 'villes');
  await press(figure, 'Plus d’options');
  const before = await figure.boundingBox();
  await press(figure, 'Projeter');
  await expect.poll(() => figure.boundingBox()).toEqual({ x: 0, y: 0, ...page.viewportSize() });
  await page.evaluate(() => scrollBy({ top: 300, behavior: 'instant' }));
  await press(figure, 'Quitter');
  await expect(figure).toBeFocused();
  expect((await figure.boundingBox()).y).toBeCloseTo(before.y, 0);
  await press(figure, 'Plus d’options');
  await press(figure, 'Projeter');
  await expect(figure).toHaveAttribute('data-projected');
  await page.keyboard.press('Control+k');
  await expect(figure).not.toHaveAttribute('data-projected');
});

test('a large map stays projected while it is searched again', async ({ page }) => {
  await page.goto('laboratoire/');
  const figure = await figureOf(page, 'grande');
  await expect(figure).not.toHaveClass(/busy/);
  await press(figure, 'Plus d’options');
  await press(figure, 'Projeter');
  await expect(figure).toHaveAttribute('data-projected');
  await press(figure, 'Mur');
  const { x, y, width, height } = await figure.getByRole('listbox').boundingBox();
  await page.mouse.click(x + width / 2 + 2, y + height / 2 + 3);
  await expect(figure.locator('.narration')).toContainText('Chemin de coût 102');
  await expect(figure).toHaveAttribute('data-projected');
});

test('a link reopens the input, the settings and the step', async ({ page, context }) => {
  const figure = await figureOf(page, 'detail');
  await page.mouse.click(...(await cellPoint(figure, 2, 1)));
  await slider(figure).fill('17');
  await press(figure, 'Plus d’options');
  await figure.getByLabel('Heuristique', { exact: true }).selectOption('euclidienne');
  await press(figure, 'Copier le lien');
  await expect(figure).toContainText('Lien copié');
  const sent = await appearance(figure);
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const other = await context.newPage();
  await other.goto(link);
  const received = other.locator('[data-key=detail] figure');
  await expect(received).toBeInViewport();
  await expect.poll(() => appearance(received)).toEqual(sent);
});

test('going back to a link keeps later edits, and opening it again applies it', async ({ page }) => {
  const figure = await figureOf(page, 'detail');
  await slider(figure).fill('17');
  await press(figure, 'Plus d’options');
  await press(figure, 'Copier le lien');
  const link = await figure.getByLabel('Lien vers cette figure').inputValue();
  await figure.getByLabel('Heuristique', { exact: true }).selectOption('euclidienne');
  await expect(figure).not.toContainText('Lien copié');
  await page.keyboard.press('Escape');
  await slider(figure).fill('3');

  await page.goto(`${link}).`);
  await expect(slider(figure)).toHaveValue('17');
  await slider(figure).fill('5');
  await page.evaluate(() => (location.hash = 'ailleurs'));
  await page.goBack();
  // Long enough for a link to open, were it to.
  await page.waitForTimeout(500);
  await expect(slider(figure)).toHaveValue('5');
  await page.evaluate(() => location.assign(location.href));
  await expect(slider(figure)).toHaveValue('17');

  const spec = JSON.parse(await figure.locator('..').getAttribute('data-spec'));
  await page.goto(`figures/${fragmentFor('detail', { ...spec, step: 8 })}`);
  await expect(slider(figure)).toHaveValue('8');
  await page.goBack();
  await expect(slider(figure)).toHaveValue('17');
});

test('a bad link leaves the lesson’s figure, with a message', async ({ page }) => {
  const figure = await figureOf(page, 'largeur');
  const own = await appearance(figure);
  const spec = JSON.parse(await figure.locator('..').getAttribute('data-spec'));
  for (const [fragment, message] of [
    ['#figure=1/largeur/abc', 'abîmé'],
    [fragmentFor('largeur', { ...spec, lanes: [{ algo: 'constructor' }], step: 0 }), 'ne convient pas'],
  ]) {
    await page.goto(`figures/${fragment}`);
    await expect(figure.getByRole('alert')).toContainText(message);
    expect(await appearance(figure)).toEqual(own);
  }
  await page.goto('figures/#figure=1/disparue/abc');
  await expect(page.getByText('n’est plus dans cette page')).toBeInViewport();
});

test('labels from a link stay text, in the page and in an export', async ({ page }) => {
  const figure = await figureOf(page, 'rouvre');
  const spec = JSON.parse(await figure.locator('..').getAttribute('data-spec'));
  const labels = ['<img src=x>', '</text><script>', '&amp;', '"\''];
  await page.goto(
    `figures/${fragmentFor('rouvre', { ...spec, input: { ...spec.input, labels }, step: 99 })}`,
  );
  await expect(figure.locator('.vertex')).toHaveText(labels);
  await expect(figure.locator('img, script')).toHaveCount(0);
  const texts = await page.evaluate(
    (svg) =>
      [
        ...new DOMParser()
          .parseFromString(svg, 'image/svg+xml')
          .querySelectorAll('text, script, img, parsererror'),
      ].map((node) => `${node.localName} ${node.textContent}`),
    String(await exported(page, figure, 'SVG')),
  );
  expect(texts).toEqual(expect.arrayContaining(labels.map((label) => `text ${label}`)));
  expect(texts.filter((text) => !text.startsWith('text '))).toEqual([]);
});

test('both exports show the current step in its colours', async ({ page }) => {
  const figure = await figureOf(page, 'trois');
  const hasPath = async (file) =>
    (await sharp(file).removeAlpha().raw().toBuffer()).includes(Buffer.from('1f63d6'.repeat(2), 'hex'));
  for (const format of ['SVG', 'PNG']) {
    await press(figure, 'Dernière étape');
    expect(await hasPath(await exported(page, figure, format))).toBe(true);
    await slider(figure).fill('5');
    expect(await hasPath(await exported(page, figure, format))).toBe(false);
  }
});
