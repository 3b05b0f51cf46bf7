import type { Page } from '@playwright/test';
import { handOn, type Interaction } from './hand.ts';

/** The time that a reader takes to look at a figure before using it. */
const LOOK_MS = 1000;

/** What a reader does on a page, one gesture at a time. */
export async function* interactionsOf(page: Page, isFinger: boolean): AsyncGenerator<Interaction> {
  const { press, drag, type } = await handOn(page, isFinger);

  for (const island of await page.locator('ariane-figure:visible').all()) {
    const where = `#${await island.getAttribute('data-key')}`;
    const button = (name: string | RegExp) => island.getByRole('button', { name, exact: true });
    await island.scrollIntoViewIfNeeded();
    await page.waitForTimeout(LOOK_MS);
    yield* press('step', where, button('Pause'));

    if (await island.getAttribute('data-exercise')) {
      yield* press('exercise: choose', where, island.locator('.vertex').last());
      yield* type('exercise: fill in a table', where, island.locator('.trace input'), ['4', 'Enter']);
      yield* press('exercise: hint', where, button(/Indice/));
      yield* press('exercise: another', where, button('Un autre'));
    } else {
      yield* press('step', where, button('Étape précédente'));
      yield* press('step', where, button('Dernière étape'));
      yield* press('scrub', where, island.getByRole('slider', { name: 'Étape' }), [0.7, 0.5]);
      yield* press(
        'edit: a cell or a wall',
        where,
        island.locator('.handled:has(.grid, .maze)'),
        [0.45, 0.3],
      );
      yield* drag('edit: drag a vertex', where, island.locator('.handled .vertex'));
      yield* type('edit: type a formula', where, island.getByLabel('Formule de h'), ['+', '1']);
      yield* press('edit: open the tools', where, button('Modifier'));
      yield* press('edit: add a vertex', where, button('Ajouter un sommet'));
      yield* press('another graph or maze', where, button(/^Autre/));
      yield* press('exercise: start', where, button('À vous de jouer'));
      yield* press('menu', where, button('Plus d’options'));
      await page.keyboard.press('Escape');
    }
    yield* press('Python: open the editor', where, island.locator('.launch button'));
    yield* type('Python: type', where, island.locator('.cm-line'), ['x']);
  }

  for (const quiz of await page.locator('form.quiz:visible').all()) {
    yield* press('quiz', '', quiz.locator('input'));
    yield* press('quiz', '', quiz.getByRole('button'));
  }
  yield* press('unfold a correction', '', page.locator('main summary:visible'));
  yield* press('search: open', '', page.locator('.search-button'));
  await page.waitForTimeout(LOOK_MS);
  for (const letter of 'chemin') yield ['search: a letter', '', () => page.keyboard.press(letter)];
}
