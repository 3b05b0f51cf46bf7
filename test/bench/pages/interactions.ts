import type { Locator, Page } from '@playwright/test';
import { handOn, type Hand, type Interaction } from './hand.ts';

/** The time that a reader takes to look at a figure before using it. */
const LOOK_MS = 1000;

interface Figure extends Hand {
  island: Locator;
  button(name: string | RegExp): Locator;
}

async function* exercise({ island, button, press, type }: Figure): AsyncGenerator<Interaction> {
  yield* press('exercise: choose', island.locator('.vertex').last());
  yield* type('exercise: fill in a table', island.locator('.trace input'), ['4', 'Enter']);
  yield* press('exercise: hint', button(/Indice/));
  yield* press('exercise: another', button('Un autre'));
  yield* press('exercise: solution', button('Solution'));
  yield* press('exercise: start again', button('Recommencer'));
}

async function* playback({ island, button, press, drag, type, pick }: Figure): AsyncGenerator<Interaction> {
  yield* press('step', button('Étape précédente'));
  yield* press('step', button('Dernière étape'));
  yield* press('scrub', island.getByRole('slider', { name: 'Étape' }), [0.7, 0.5]);
  yield* press('edit: a cell or a wall', island.locator('.handled:has(.grid, .maze)'), [0.45, 0.3]);
  yield* drag('edit: drag a vertex', island.locator('.handled .vertex'));
  yield* type('edit: type a formula', island.getByLabel('Formule de h'), ['+', '1']);
  yield* press('edit: open the tools', button('Modifier'));
  yield* press('edit: add a vertex', button('Ajouter un sommet'));
  yield* press('another graph or maze', button(/^Autre/));
  yield* press('exercise: start', button('À vous de jouer'));
  yield* press('exercise: leave', button('Quitter l’exercice'));
  yield* press('code: unfold', button('Code'));
  yield* press('Python: open the editor', island.locator('.languages button', { hasText: 'Modifier' }));
  yield* press('Python: close the editor', button('Fermer l’éditeur'));
  yield* press('setting', island.locator('.bar [type=range], .bar [type=checkbox]'), [0.3, 0.5]);
  yield* pick('setting', island.locator('.bar select'));
}

async function* menu({ island, button, press }: Figure): AsyncGenerator<Interaction> {
  const open = () => press('menu: open', button('Plus d’options'));
  yield* open();
  yield* press('menu: show a panel', island.locator('[aria-label=Panneaux] input:not(:checked)'));
  yield* press('menu: copy the link', button('Copier le lien'));
  yield* press('menu: export', button('Exporter en PNG'));
  yield* open();
  yield* press('menu: project', button('Projeter'));
  yield* press('menu: project', button('Quitter'));
  yield* open();
  yield* press('menu: reset', button('Réinitialiser'));
}

async function* python({ island, button, press, type }: Figure): AsyncGenerator<Interaction> {
  if (!(await island.locator('.launch').isVisible())) return;
  yield* press('Python: open the editor', island.locator('.launch button'));
  yield* type('Python: type', island.locator('.cm-line'), ['Space']);
  // Python's download has a progress bar, and a benchmark of its own.
  await button('Exécuter').click();
  await island.locator('.commands [type=submit][aria-disabled=false]').waitFor();
  yield* press('Python: run', button('Exécuter'));
}

/** What a reader does on a page, one gesture at a time, each with its figure. */
export async function* interactionsOf(
  page: Page,
  isFinger: boolean,
): AsyncGenerator<[where: string, ...Interaction]> {
  const hand = await handOn(page, isFinger);
  const { press } = hand;
  const drawingsSeen = new Set<string>();

  async function* onFigure(island: Locator): AsyncGenerator<Interaction> {
    const button = (name: string | RegExp) => island.getByRole('button', { name, exact: true });
    const figure = { ...hand, island, button };
    await island.scrollIntoViewIfNeeded();
    await page.waitForTimeout(LOOK_MS);
    yield* press('step', button('Pause'));
    if (await island.getAttribute('data-exercise')) yield* exercise(figure);
    else {
      yield* playback(figure);
      // To keep the run short, the menu is only used on the first figure of each kind.
      const { input, lanes } = JSON.parse((await island.getAttribute('data-spec'))!);
      const kind = `${input.kind} ${lanes.length > 1}`;
      if (!drawingsSeen.has(kind)) yield* menu(figure);
      drawingsSeen.add(kind);
    }
    yield* python(figure);
  }

  async function* inProse(): AsyncGenerator<Interaction> {
    for (const quiz of await page.locator('form.quiz:visible').all()) {
      yield* press('quiz', quiz.locator('input'));
      yield* press('quiz', quiz.getByRole('button'));
    }
    yield* press('unfold a correction', page.locator('main summary:visible'));
    yield* press('search: open', page.locator('.search-button'));
    await page.waitForTimeout(LOOK_MS);
    for (const letter of 'chemin') yield ['search: a letter', () => page.keyboard.press(letter)];
  }

  for (const island of await page.locator('ariane-figure').all()) {
    if (!(await island.isVisible())) continue;
    const where = `#${await island.getAttribute('data-key')}`;
    for await (const interaction of onFigure(island)) yield [where, ...interaction];
  }
  for await (const interaction of inProse()) yield ['', ...interaction];
}
