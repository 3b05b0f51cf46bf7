import { figureOf, press } from './support/figure.ts';
import { courseTest as test, expect } from './support/test.ts';

test.use({ viewport: { width: 360, height: 740 } });

test('a drawing with a trace table is seen with its player', async ({ page }) => {
  await page.goto('dijkstra/');
  const figure = await figureOf(page, 'copie');
  for (const part of ['.surface', '.player'])
    await expect(figure.locator(part)).toBeInViewport({ ratio: 0.99 });
});

test('a wide table of values follows the step, and keeps the names of its rows', async ({ page }) => {
  await page.goto('dijkstra/');
  const figure = await figureOf(page, 'course');
  await figure.locator('.measures').scrollIntoViewIfNeeded();
  await press(figure, 'Première étape');
  await press(figure, 'Étape suivante');
  await expect(figure.locator('.measures th.focus')).toHaveText('Tours');
  await expect(figure.locator('.measures th.focus')).toBeInViewport({ ratio: 0.9 });
  await expect(figure.getByRole('rowheader', { name: 'parent' })).toBeInViewport({ ratio: 0.9 });
  await press(figure, 'À vous de jouer');
  await press(figure, 'Quitter l’exercice');
  await figure.locator('.measures').scrollIntoViewIfNeeded();
  await expect(figure.locator('.measures th.focus')).toBeInViewport({ ratio: 0.9 });
});

test('a table that has scrolled says that its first cells are cut', async ({ page }) => {
  await page.goto('dijkstra/');
  const table = (await figureOf(page, 'copie')).locator('.trace');
  const sign = () =>
    table
      .getByRole('rowheader')
      .last()
      .evaluate((cell) => getComputedStyle(cell, '::after').content);
  await expect.poll(sign).toContain('…');
  await table.evaluate((box) => box.scrollTo(0, 0));
  await expect.poll(sign).toBe('none');
});

test('a program’s player, code and variables share the screen', async ({ page }) => {
  await page.goto('parcours/');
  const figure = await figureOf(page, 'iteratif');
  await figure.locator('.player').evaluate((player) => player.scrollIntoView());
  for (const part of ['.player', '.listing', '.variables'])
    await expect(figure.locator(part)).toBeInViewport({ ratio: 0.99 });
});

test('no note of a vertex lies across an edge', async ({ page }) => {
  for (const slug of ['parcours', 'dijkstra', 'a-etoile', 'a-etoile/heuristiques', 'applications']) {
    await page.goto(`${slug}/`);
    const notes = await page.locator('svg.graph .note').evaluateAll((all: SVGTextElement[]) =>
      all.map((note) => {
        const { x, y, width, height } = note.getBBox();
        const edges = [...note.ownerSVGElement!.querySelectorAll<SVGPathElement>('.edge path')];
        const points = edges.flatMap((edge) =>
          Array.from({ length: edge.getTotalLength() / 3 }, (_, i) => edge.getPointAtLength(3 * i)),
        );
        // A text's box is taller than its letters.
        const crossed = points.some(
          (at) => at.x > x && at.x < x + width && Math.abs(at.y - y - height / 2) < 8,
        );
        return { name: `${note.closest('ariane-figure')!.dataset.key} ${note.textContent}`, crossed };
      }),
    );
    expect(notes.length, slug).toBeGreaterThan(0);
    expect
      .soft(
        notes.filter(({ crossed }) => crossed),
        slug,
      )
      .toEqual([]);
  }
});

test.describe('by finger', () => {
  test.use({ hasTouch: true });

  test('the editor opens without calling up the keyboard, unless a key opened it', async ({ page }) => {
    await page.goto('labyrinthe/');
    for (const byKey of [false, true]) {
      await page.reload();
      const figure = await figureOf(page, 'coder-sortie');
      const button = figure.locator('.launch button');
      await (byKey ? button.press('Enter') : button.tap());
      const editor = figure.getByRole('textbox', { name: 'Code Python' });
      await expect(editor).toBeVisible();
      await expect(byKey ? editor : figure).toBeFocused();
    }
  });
});

test('a graph takes at most two thirds of a phone held sideways', async ({ page }) => {
  await page.setViewportSize({ width: 740, height: 360 });
  await page.goto('parcours/');
  const figure = await figureOf(page, 'fil');
  expect((await figure.locator('.graph').boundingBox())!.height).toBeLessThan(240);
});

test.describe('a phone that turns', () => {
  test.use({ isMobile: true, hasTouch: true });

  test('keeps the reader’s place', async ({ page }) => {
    await page.goto('parcours/');
    const heading = page.locator('article h2').nth(3);
    await heading.evaluate((element) => element.scrollIntoView({ behavior: 'instant' }));
    await page.waitForLoadState('networkidle');
    for (const [width, height] of [
      [740, 360],
      [360, 740],
    ]) {
      await page.setViewportSize({ width, height });
      await expect.poll(() => page.evaluate(() => innerWidth)).toBe(width);
      await expect(heading).toBeInViewport();
    }
  });
});

test('the home page holds still while its figure plays', async ({ page }) => {
  await page.goto('');
  const figure = await figureOf(page, 'vague');
  const moved = await figure.evaluate(async (element) => {
    const { player } = await element.closest('ariane-figure').wake();
    const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    await document.fonts.ready.then(painted);
    const shifts = [];
    new PerformanceObserver((list) => shifts.push(...list.getEntries())).observe({ type: 'layout-shift' });
    for (const step of [9, 10, 99, 100, player.last, 0, 0]) await (player.seek(step), painted());
    return shifts.flatMap(({ sources }) => sources.map(({ node }) => node?.textContent));
  });
  expect(moved).toEqual([]);
});
