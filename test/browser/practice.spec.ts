import { appearance, figureOf as readyFigure } from './support/figure.ts';
import { expect, expectAccessible, test } from './support/test.ts';

const figureOf = (page, key) => page.locator(`ariane-figure[data-key=${key}]`);
const button = (within, name) => within.getByRole('button', { name, exact: true });
const status = (within) => within.locator(':is(.feedback, .quiz-check) > [aria-live]');
const share = (page) => page.locator('#sommaire-du-cours [data-lesson=exercices] > .progress');

async function clickVertices(figure, labels) {
  for (const label of labels) await figure.locator('.vertex', { hasText: label }).click({ force: true });
}

async function clickCells(figure, columns, cells) {
  const svg = figure.locator('.surface > svg');
  const side = (await svg.boundingBox()).width / (columns + 0.2);
  for (const [x, y] of cells) await svg.click({ position: { x: (x + 0.6) * side, y: (y + 0.6) * side } });
}

async function press(page, keys) {
  for (const key of keys.split(' '))
    await page.keyboard.press(key.replace(/^(Left|Right|Up|Down)$/, 'Arrow$1'));
}

/** Tabs forward until the focus is there, as a reader without a mouse must. */
async function tabTo(page, target) {
  for (let presses = 0; !(await target.evaluate((each) => each === document.activeElement)); presses++) {
    expect(presses).toBeLessThan(80);
    await page.keyboard.press('Tab');
  }
}

test.beforeEach(({ page }) => page.goto('exercices/'));

test('by mouse: choices on a graph, a grid and a maze', async ({ page }) => {
  const graph = figureOf(page, 'largeur');
  await expect(graph).not.toHaveAttribute('ready');
  await clickVertices(graph, 'CE');
  await expect(status(graph)).toHaveText(
    /Non\. E est entré dans la file après B\s: vous l’utilisez comme une pile/,
  );
  await expectAccessible(page, '[data-key=largeur]');
  await clickVertices(graph, 'BED');
  await expect(status(graph)).toHaveText(/après 1 erreur\.\s+Ordre de visite\s: A, C, B, E, D/);

  const grid = figureOf(page, 'grille');
  await clickCells(grid, 4, [[2, 0]]);
  await expect(status(grid)).toContainText('est un mur');
  await clickCells(grid, 4, [
    [0, 1],
    [1, 0],
    [1, 1],
    [2, 1],
    [3, 1],
  ]);
  await expect(status(grid)).toContainText('Chemin de coût 4');

  const maze = figureOf(page, 'dedale');
  await expect(maze).toContainText('gauche, haut, droite, bas');
  await clickCells(maze, 2, [
    [0, 0],
    [1, 1],
    [1, 0],
  ]);
  await expect(status(maze)).toContainText('Chemin de coût 2');
  await expect(share(page)).toHaveText('3 exercices réussis sur 9');
});

test('by mouse: hints, the solution and another instance', async ({ page }) => {
  const figure = figureOf(page, 'largeur');
  await button(figure, 'Indice').click();
  await expect(status(figure)).toContainText('Premier entré');
  await button(figure, 'Indice').click();
  await expect(status(figure)).toContainText('Prenez B ou C');
  await clickVertices(figure, 'C');
  await button(figure, 'Solution').click();
  await button(figure, 'Dernière étape').click();
  await expect(figure.locator('.narration')).toContainText('A, C, B, E, D');
  await expect(share(page)).toBeHidden();
  await button(figure, 'Un autre').click();
  await expect(figure.locator('.vertex')).toHaveCount(6);
  await expect(figure.getByRole('listitem')).toHaveText(['A']);
});

test('by mouse: a table is filled in, and another follows the player', async ({ page }) => {
  const figure = figureOf(page, 'table');
  const submit = async (vertex, cells) => {
    await clickVertices(figure, vertex);
    for (const [label, text] of Object.entries(cells))
      await figure.getByLabel(`Valeur de ${label}`).fill(text);
    await button(figure, 'Vérifier la ligne').click();
  };
  await submit('A', { A: '0', B: '4 (A)', C: '1', D: 'inf' });
  await submit('C', { B: '1,5', D: '∞' });
  await expect(status(figure)).toContainText('le poids seul');
  await expect(figure.getByLabel('Valeur de B')).toHaveAttribute('aria-invalid', 'true');
  await expectAccessible(page, '[data-key=table]');
  await submit('C', { B: '2,5' });
  await submit('B', { D: '4.5' });
  await submit('D', {});
  await expect(figure).toHaveAttribute('data-solved');

  const played = figureOf(page, 'libre');
  await expect(played.getByRole('row')).toHaveCount(2);
  await button(played, 'Dernière étape').click();
  await expect(played.getByRole('row').last().getByRole('cell')).toHaveText(['0', '2', '3B']);
  await expect(played.getByRole('cell').last()).toHaveAccessibleName(/^3 ?, par B$/);
  await button(played, 'À vous de jouer').click();
  await expect(played.getByRole('row')).toHaveCount(3);
  await expect(played.getByLabel('Valeur de C')).toBeEmpty();
  await button(played, 'Quitter l’exercice').click();
  await expect(played.getByRole('slider')).toBeVisible();
});

test('by mouse: the three challenges', async ({ page }) => {
  const greedy = figureOf(page, 'glouton');
  await expect(status(greedy)).toContainText('Pour l’instant');
  await button(greedy, 'Montagne').click();
  await clickCells(greedy, 4, [[1, 0]]);
  await expect(status(greedy)).toHaveText('Défi réussi. Son chemin coûte 11, le meilleur 5.');

  const detour = figureOf(page, 'detour');
  await clickVertices(detour, 'AC');
  await expect(status(detour)).toHaveText('Défi réussi. Son chemin coûte 2, le meilleur 1.');

  const negative = figureOf(page, 'negatif');
  await clickVertices(negative, 'CB');
  await negative.getByLabel('Poids').fill('-2');
  await negative.locator('.instructions').click();
  await expect(status(negative)).toContainText('place B à 2, alors que sa distance est 1');
  await expectAccessible(page, '[data-key=negatif]');
  await expect(share(page)).toHaveText('3 exercices réussis sur 9');
});

test('by keyboard alone: a quiz, choices, a table and challenges', async ({ page }) => {
  const enter = async (key, target) => {
    const figure = figureOf(page, key);
    await tabTo(page, target?.(figure) ?? figure.getByRole('listbox'));
    await expect(figure).toHaveAttribute('ready');
  };
  await tabTo(page, page.getByRole('radio').first());
  await press(page, 'Down Tab Enter');
  await expect(share(page)).toHaveText('1 exercice réussi sur 9');

  await enter('largeur');
  await press(page, 'Right Enter Right Enter Right Space Right Enter');
  await expect(status(figureOf(page, 'largeur'))).toContainText('sans-faute');

  await enter('table', (figure) => figure.getByRole('combobox'));
  await press(
    page,
    'A Tab Tab 4 Tab 1 Enter Down Down Down Tab Tab 2 . 5 Enter Down Down Tab Tab Tab Tab 4 , 5 Enter End Tab Enter',
  );
  await expect(status(figureOf(page, 'table'))).toContainText('sans-faute');
  await expect(button(figureOf(page, 'table'), 'Recommencer')).toBeFocused();

  await enter('grille');
  await press(page, 'Right Enter Down Enter Right Enter Right Enter');
  await expect(status(figureOf(page, 'grille'))).toContainText('sans-faute');

  await enter('glouton', (figure) => button(figure, 'Montagne'));
  await press(page, 'Enter');
  await enter('glouton');
  await press(page, 'Right Enter');
  await enter('detour');
  await press(page, 'Enter Right Right Enter');
  await expect(share(page)).toHaveText('6 exercices réussis sur 9');
});

test('leaving an author’s exercise shows the animation', async ({ page }) => {
  const figure = figureOf(page, 'largeur');
  await button(figure, 'Plus d’options').click();
  await button(figure, 'Quitter l’exercice').click();
  await expect(figure.getByRole('slider')).toBeVisible();
  await button(figure, 'Plus d’options').click();
  await button(figure, 'À vous de jouer').click();
  await expect(figure.getByRole('listitem')).toHaveText(['A']);
  expect(await page.evaluate(() => document.activeElement.closest('ariane-figure')?.dataset.key)).toBe(
    'largeur',
  );
});

test('a figure keeps its drawing, and the focus, through an exercise and the editor', async ({ page }) => {
  await page.goto('figures/');
  const figure = await readyFigure(page, 'villes');
  const drawing = await figure.locator('.surface > svg').elementHandle();
  const before = await appearance(figure);
  await button(figure, 'À vous de jouer').press('Enter');
  await expect(button(figure, 'Quitter l’exercice')).toBeFocused();
  await expect(figure.locator('.vertex:is(.done, .current)')).toHaveCount(1);
  await page.keyboard.press('Enter');
  await button(figure, 'Modifier le code').press('Enter');
  await expect(figure.getByRole('textbox', { name: 'Code Python' })).toBeFocused();
  await expect(figure.locator('.vertex:is(.done, .current)')).toHaveCount(0);
  await button(figure, 'Fermer l’éditeur').press('Enter');
  await expect(figure).toBeFocused();
  expect(await appearance(figure)).toEqual(before);
  expect(await drawing.evaluate(({ isConnected }) => isConnected)).toBe(true);
});

test('a player waits out an exercise, and the code keeps its language', async ({ page }) => {
  await page.goto('figures/');
  const figure = await readyFigure(page, 'villes');
  await button(figure, 'Pseudo-code').click();
  await button(figure, 'Première étape').click();
  await button(figure, 'Étape suivante').click();
  const before = await appearance(figure);
  await button(figure, 'À vous de jouer').click();
  await expect(figure.locator('.player, .code, .lists, .measures')).toHaveCount(0);
  await page.keyboard.press('End');
  await button(figure, 'Solution').click();
  await button(figure, 'Première étape').click();
  for (const key of ['PageDown', 'PageDown']) await page.keyboard.press(key);
  await expect(figure.getByRole('slider')).toHaveValue('2');
  await button(figure, 'Quitter l’exercice').click();
  await expect(button(figure, 'Pseudo-code')).toHaveAttribute('aria-pressed', 'true');
  expect(await appearance(figure)).toEqual(before);
});

test('the reader’s graph comes back after those that an exercise drew', async ({ page }) => {
  await page.goto('figures/');
  const figure = await readyFigure(page, 'villes');
  for (const name of ['Modifier', 'Ajouter un sommet', 'Modifier']) await button(figure, name).click();
  const labels = await figure.locator('.vertex').allTextContents();
  await button(figure, 'À vous de jouer').click();
  for (const rank of [2, 3]) {
    await button(figure, 'Un autre').click();
    await expect(figure).toContainText(`Nouvel exercice, numéro ${rank}`);
  }
  await button(figure, 'Quitter l’exercice').click();
  await expect(figure.locator('.vertex')).toHaveText(labels);
  await expect(figure.locator('.measures [scope=col]')).toHaveText(labels);
});

test('in a low window a row’s verdict is in sight, and a reset clears the row', async ({ page }) => {
  await page.setViewportSize({ width: 640, height: 400 });
  const figure = await readyFigure(page, 'table');
  await figure.getByRole('combobox').selectOption('A');
  const field = figure.getByLabel('Valeur de B');
  await field.evaluate((input) => input.scrollIntoView({ block: 'end', behavior: 'instant' }));
  await field.fill('9');
  await field.press('Enter');
  await expect(status(figure)).toContainText('Non.');
  for (const part of [field, status(figure)]) await expect(part).toBeInViewport({ ratio: 0.99 });
  for (const name of ['Plus d’options', 'Réinitialiser']) await button(figure, name).click();
  await expect(field).toHaveValue('');
});

test('the page follows the cursor of a drawing that is half out of sight', async ({ page }) => {
  const figure = await readyFigure(page, 'table');
  const drawing = figure.getByRole('listbox');
  await drawing.press('ArrowRight');
  await drawing.evaluate((surface) => scrollBy(0, surface.getBoundingClientRect().bottom));
  await page.keyboard.press('ArrowRight');
  await expect(figure.locator('.cursor')).toBeInViewport({ ratio: 0.9 });
});

async function solveFirstQuiz(page) {
  await page.getByRole('radio').nth(1).check();
  await button(page, 'Vérifier').first().click();
  await expect(status(page.locator('form.quiz').first())).toContainText('C’est juste');
}

test('a quiz explains what was ticked, and everything once it is solved', async ({ page }) => {
  const quiz = page.locator('form.quiz').last();
  const answer = async (label) => {
    await quiz.getByLabel(label).click();
    await button(quiz, 'Vérifier').click();
  };
  const block = page.locator('.block-exercice', { has: page.getByLabel('profondeur') });
  await answer('largeur');
  await expect(block).not.toHaveClass(/solved/);
  await expect(status(quiz)).toContainText('il manque');
  await expect(quiz.locator('.quiz-why:visible')).toHaveText([/cercles/]);
  await answer('profondeur');
  await expect(status(quiz)).toContainText('premier couloir');
  await expectAccessible(page, 'form.quiz');
  await quiz.getByLabel('profondeur').click();
  await answer('Dijkstra');
  await expect(quiz.locator('.quiz-why:visible')).toHaveCount(3);
  await expect(quiz).toHaveAttribute('data-solved');
  await expect(block).toHaveClass(/solved/);
});

test('progress is kept, follows an edited lesson, shows on the home page and can be erased', async ({
  page,
}) => {
  const stored = () => page.evaluate(() => ({ ...localStorage }));
  expect(await stored()).toEqual({});
  await solveFirstQuiz(page);
  const [key] = Object.keys(await stored());
  expect(key).toMatch(/^ariane:\/cours\/:.+:progress$/);
  const store = (text) => page.evaluate((entry) => localStorage.setItem(...entry), [key, text]);

  const earlier = { page: 'exercices', exercises: ['gone', 'cout'], solved: ['gone', 'cout'] };
  await store(JSON.stringify({ version: 1, value: [earlier] }));
  await page.reload();
  await expect(share(page)).toHaveText('1 exercice réussi sur 9');
  await page.goto('./');
  const card = page.locator('main [data-lesson=exercices]');
  await expect(card).toContainText('1 exercice réussi sur 9');
  await button(page, 'Effacer ma progression').click();
  await expect(card).not.toContainText('réussi');
  expect(await stored()).toEqual({});
  await page.getByRole('button', { name: 'Annuler' }).click();
  await expect(card).toContainText('1 exercice réussi sur 9');

  for (const damaged of ['{', 'null', '{"version":1,"value":[{"page":3}]}']) {
    await store(damaged);
    await page.reload();
    await expect(card).not.toContainText('réussi');
  }
});

test('exercises work when storage is refused', async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Refused', 'SecurityError');
      },
    });
  });
  await page.reload();
  await solveFirstQuiz(page);
  await expect(share(page)).toHaveText('1 exercice réussi sur 9');
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('an exercise is its question and a blank table', async ({ page }) => {
    await expect(figureOf(page, 'largeur').locator('.chip')).toHaveText(['A', '', '', '', '']);
    const table = figureOf(page, 'table');
    await expect(table.locator('td:not(:empty, :has(input))')).toHaveText(['0', '∞', '∞', '∞']);
    await expect(table.locator('button:visible, input:visible')).toHaveCount(0);
    for (const key of ['largeur', 'table', 'grille', 'dedale'])
      expect(await figureOf(page, key).innerHTML()).not.toMatch(/Ordre de visite&nbsp;:|Chemin de coût/);
    await expect(page.locator('.quiz-why:visible')).toHaveCount(0);
  });
});

test('a drawing beside its code keeps its size when an exercise starts', async ({ page }) => {
  await page.goto('figures/');
  const figure = await readyFigure(page, 'largeur');
  const width = async () => (await figure.locator('.surface').boundingBox()).width;
  const before = await width();
  await button(figure, 'À vous de jouer').click();
  await expect(button(figure, 'Indice')).toBeVisible();
  expect(await width()).toBe(before);
});

test('a cell of the table grows to show all that is typed in it', async ({ page }) => {
  await page.goto('exercices/');
  const cell = (await readyFigure(page, 'table')).getByLabel('Valeur de B');
  await cell.fill('465 (Paris)');
  expect(await cell.evaluate((field) => field.scrollWidth - field.clientWidth)).toBeLessThanOrEqual(1);
});
