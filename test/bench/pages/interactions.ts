import type { Locator, Page } from '@playwright/test';

type Interaction = [name: string, where: string, act: () => Promise<unknown>];

/** The time between a mouse reaching a control and pressing it. */
const HOVER_MS = 250;

/** What a reader does on a page, one gesture at a time. The pointer is already in place when each is timed. */
export async function* interactionsOf(page: Page): AsyncGenerator<Interaction> {
  async function* click(
    name: string,
    where: string,
    target: Locator,
    [across, down] = [0.5, 0.5],
  ): AsyncGenerator<Interaction> {
    if (!(await target.first().isVisible())) return;
    const { width, height } = (await target.first().boundingBox())!;
    await target.first().hover({ position: { x: across * width, y: down * height }, force: true });
    await page.waitForTimeout(HOVER_MS);
    yield [name, where, () => Promise.all([page.mouse.down(), page.mouse.up()])];
  }

  for (const island of await page.locator('ariane-figure:visible').all()) {
    const where = `#${await island.getAttribute('data-key')}`;
    const button = (name: string | RegExp) => island.getByRole('button', { name, exact: true });
    const drawing = island.getByRole('application').first();
    await drawing.hover();
    await island.and(page.locator('[ready]')).waitFor();
    if (await button('Pause').isVisible()) await button('Pause').click();

    if (await island.getAttribute('data-exercise')) {
      yield* click('exercise: choose', where, island.locator('.vertex').last());
      yield* click('exercise: hint', where, button(/Indice/));
      yield* click('exercise: another', where, button('Un autre'));
      continue;
    }
    yield* click('first step', where, button('Étape précédente'));
    yield* click('last step', where, button('Dernière étape'));
    yield* click('scrub', where, island.getByRole('slider', { name: 'Étape' }), [0.7, 0.5]);
    yield* click('edit: paint a cell', where, island.locator('.handled:has(.grid)'), [0.45, 0.3]);
    if (await island.locator('.handled .vertex').count()) {
      await island.locator('.vertex').first().hover();
      const { x, y } = (await island.locator('.vertex').first().boundingBox())!;
      await page.mouse.down();
      yield ['edit: drag a vertex', where, () => page.mouse.move(x + 45, y + 45)];
      await page.mouse.up();
    }
    yield* click('another graph or maze', where, button(/^Autre/));
    yield* click('exercise: start', where, button('À vous de jouer'));
    yield* click('menu', where, button('Plus d’options'));
    await page.keyboard.press('Escape');
  }

  await page.keyboard.press('Control+k');
  await page.getByRole('searchbox').waitFor();
  await page.waitForTimeout(600);
  await page.keyboard.insertText('chem');
  await page.locator('dialog li').first().waitFor();
  for (const letter of 'in') yield ['search: a letter', '', () => page.keyboard.press(letter)];
}
