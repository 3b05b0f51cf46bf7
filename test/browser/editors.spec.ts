import { appearance, cellPoint, figureOf, press, slider, wallsOf } from './support/figure.ts';
import { expect, expectAccessible, test } from './support/test.ts';

test.beforeEach(({ page }) => page.goto('figures/'));

const vertex = (figure, label) => figure.locator('.vertex').filter({ hasText: label });

test('a graph is edited by mouse, and the figures that share it follow', async ({ page }) => {
  const figure = await figureOf(page, 'largeur');
  await press(figure, 'Dernière étape');
  const { x, y } = await vertex(figure, '4').boundingBox();
  await page.mouse.move(x + 20, y + 20);
  await page.mouse.down();
  await page.mouse.move(x + 60, y + 50, { steps: 3 });
  await page.mouse.up();
  expect((await vertex(figure, '4').boundingBox()).x).toBeCloseTo(x + 40, -1);

  await press(figure, 'Modifier');
  await press(figure, 'Ajouter un sommet');
  await expect(figure).toContainText('non atteint : 9');
  await vertex(figure, '0').click();
  await vertex(figure, '9').click();
  await expect(figure).toContainText('Ordre de visite : 0, 1, 2, 9, 3');
  await expectAccessible(page, '[data-key=largeur]');
  await press(figure, 'Supprimer');
  await expect(figure).toContainText('non atteint : 9');
  await vertex(figure, '1').click();
  await press(figure, 'Supprimer');
  await vertex(figure, '8').click();
  await press(figure, 'Départ');
  await expect(figure).toContainText('Ordre de visite : 8, 6, 7, 3, 4, 5, 2, 0');

  const other = await figureOf(page, 'profondeur');
  await press(other, 'Dernière étape');
  await expect(other).toContainText('Ordre de visite : 8, 6, 3, 4, 2, 0, 5, 7');
});

test('a graph is explored in words and edited by keyboard', async ({ page }) => {
  const figure = await figureOf(page, 'rouvre');
  await press(figure, 'Dernière étape');
  await press(figure, 'Modifier');
  await expect(figure.locator('.editor')).toBeVisible();
  const drawing = figure.getByRole('listbox');
  await drawing.press('ArrowLeft');
  await expect(drawing).toContainText(
    'B · fermé · sur le chemin · g = 2 · h = 0 · f = 2. Parent : A. Successeurs : T (poids 3).',
  );
  for (const key of ['ArrowRight', 'Enter', 'ArrowRight', 'Enter']) await drawing.press(key);
  await expect(figure).toContainText('Chemin de coût 1');
  await figure.getByLabel('Poids').fill('2,5');
  await page.keyboard.press('Enter');
  await expect(figure).toContainText('Chemin de coût 2,5');
  await figure.getByLabel('Poids').fill('-1');
  await page.keyboard.press('Enter');
  await expect(figure.locator('.narration')).toContainText('négatif');
  await drawing.press('Delete');
  await press(figure, 'Dernière étape');
  await expect(figure).toContainText('Chemin de coût 5');
});

test('drawing, lists and matrix follow one another', async ({ page }) => {
  const figure = await figureOf(page, 'matrice');
  const row = figure.getByRole('row').nth(1).getByRole('button');
  await row.nth(2).click();
  await expect(figure.getByLabel('Voisins de A')).toHaveValue('B, C');
  await expect(figure.locator('.edge')).toHaveCount(7);
  await figure.getByLabel('Voisins de A').fill('D');
  await page.keyboard.press('Enter');
  await expect(row).toHaveText(['0', '0', '0', '1']);
  await figure.getByLabel('Voisins de A').fill('Z');
  await page.keyboard.press('Enter');
  await expect(figure.getByRole('alert')).toContainText('pas de sommet');
  const edges = await figure.locator('.edge').count();
  await figure.getByRole('row').nth(2).getByRole('button').nth(3).click();
  await expect(figure.locator('.edge')).not.toHaveCount(edges);
  await expect(figure.getByLabel('Voisins de A'), 'an edit elsewhere leaves it to be mended').toHaveValue(
    'Z',
  );
});

test('a long adjacency list wraps, under the player, and leaves a clicker its keys', async ({ page }) => {
  const figure = await figureOf(page, 'largeur');
  await press(figure, 'Plus d’options');
  await figure.getByRole('checkbox', { name: 'Listes' }).check();
  await page.keyboard.press('Escape');
  const list = figure.getByLabel('Voisins de 0');
  await list.fill('1 (100), 2 (200), 3 (300), 4 (400), 5 (500), 6 (600), 7 (700)');
  await list.press('Enter');
  await expect(figure.getByLabel('Voisins de 7')).toHaveValue(/^0\s\(700\)/);
  expect((await list.boundingBox()).y).toBeGreaterThan((await slider(figure).boundingBox()).y);
  await slider(figure).fill('2');
  await list.press('PageDown');
  await expect(slider(figure)).toHaveValue('3');
  const text = await list.inputValue();
  await list.fill(`${text},`);
  await list.blur();
  await expect(list, 'the same list, typed otherwise').toHaveValue(text);
  await expect(slider(figure)).toHaveValue('3');
  await page.setViewportSize({ width: 360, height: 740 });
  for (const typed of [text, `${text}, ${text}`]) {
    await list.fill(typed);
    const [shown, whole] = await list.evaluate((field) => [field.clientHeight, field.scrollHeight]);
    expect(shown).toBeGreaterThan(35);
    expect(shown).toBe(whole);
  }
});

test('the ring is around the current vertex, and the cursor around the one that the keys reach', async ({
  page,
}) => {
  const figure = await figureOf(page, 'largeur');
  const centreOf = async (shape) => {
    const { x, y, width, height } = await shape.boundingBox();
    return [x + width / 2, y + height / 2];
  };
  const expectAround = async (halo, disc) =>
    expect(await centreOf(figure.locator(halo))).toEqual(
      (await centreOf(disc)).map((at) => expect.closeTo(at, 0)),
    );
  await figure.getByRole('listbox').press('ArrowRight');
  await expectAround('.cursor', vertex(figure, '1').locator('.disc'));
  await expectAround('.ring', figure.locator('.current .disc'));
});

test('another graph, and another maze of another size', async ({ page }) => {
  const graph = await figureOf(page, 'hasard');
  const before = await appearance(graph);
  await press(graph, 'Autre graphe');
  await expect.poll(() => appearance(graph)).not.toEqual(before);

  const maze = await figureOf(page, 'creusement');
  await maze.getByLabel('Lignes', { exact: true }).fill('4');
  await page.keyboard.press('Enter');
  await press(maze, 'Autre labyrinthe');
  await press(maze, 'Dernière étape');
  await expect(maze).toContainText('Labyrinthe parfait : 39 passages');
  await maze.getByLabel('Colonnes', { exact: true }).fill('9000000');
  await page.keyboard.press('Enter');
  await expect(maze.getByRole('alert')).toContainText('La limite est de 2 000 000 cases.');

  const solved = await figureOf(page, 'resolution');
  await expect(solved.getByRole('listbox')).toHaveAccessibleName('Labyrinthe de 4 lignes et 10 colonnes');
  await solved.getByLabel('Murs ouverts').fill('27');
  await press(solved, 'Graphe');
  await expect
    .poll(async () => (await solved.locator('.links').getAttribute('d')).match(/[hv]1/g).length)
    .toBe(66);
});

test('the free grid: clicks for walls, double clicks for the start, the goal, and to clear', async ({
  page,
}) => {
  const figure = await figureOf(page, 'libre');
  const click = async (x, y, clickCount = 1) =>
    page.mouse.click(...(await cellPoint(figure, x, y)), { clickCount });
  for (const [x, y] of [
    [3, 2],
    [5, 5],
    [3, 3],
    [5, 5],
  ])
    await click(x, y);
  expect(await wallsOf(figure)).toEqual(['3,2', '3,3']);
  await click(1, 2, 2);
  await expect(figure).toContainText('placer l’arrivée');
  await click(5, 2, 2);
  await expect(figure).toContainText('Chemin de coût 6');
  await expect(figure.locator('path.waiting')).toHaveCSS('fill', 'rgb(75, 85, 99)');
  await expect(figure.locator('path.path')).toHaveCSS('stroke', 'rgb(31, 99, 214)');
  await click(1, 2);
  await expect(figure.getByRole('alert')).toContainText('Pas de mur sur le départ');
  await click(3, 3, 2);
  await expect(figure.locator('.end')).toHaveCount(0);
  await expect(figure.locator('path.waiting')).toHaveAttribute('d', '');
  expect(await wallsOf(figure)).toEqual(['3,2', '3,3']);
});

test('a double click across two cells paints them both, and clears nothing', async ({ page }) => {
  const figure = await figureOf(page, 'libre');
  await page.mouse.click(...(await cellPoint(figure, 3, 2)));
  await page.mouse.move(...(await cellPoint(figure, 3, 3)));
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  expect(await wallsOf(figure)).toEqual(['3,2', '3,3']);
  await expect(figure.locator('.end')).toHaveCount(0);
});

test('setting something on one vertex, then touching the next, adds no edge', async ({ page }) => {
  const figure = await figureOf(page, 'rouvre');
  await press(figure, 'Modifier');
  await expect(figure.locator('.editor')).toBeVisible();
  const edges = await figure.locator('.edge').count();
  await vertex(figure, 'T').click();
  await figure.getByLabel('h', { exact: true }).fill('1');
  await vertex(figure, 'S').click();
  await press(figure, 'Départ');
  await vertex(figure, 'T').click();
  await expect(figure.getByLabel('h', { exact: true })).toHaveValue('1');
  await expect(figure.locator('.edge')).toHaveCount(edges);
});

test('in the editor, a vertex dropped on another is linked to it and goes back', async ({ page }) => {
  const figure = await figureOf(page, 'rouvre');
  await press(figure, 'Modifier');
  await expect(figure.locator('.editor')).toBeVisible();
  const edges = await figure.locator('.edge').count();
  const place = await vertex(figure, 'S').getAttribute('transform');
  await vertex(figure, 'S').dragTo(vertex(figure, 'T'), { force: true });
  await expect(figure.locator('.edge')).toHaveCount(edges + 1);
  await expect(vertex(figure, 'S')).toHaveAttribute('transform', place);
});

test('the free grid by keyboard', async ({ page }) => {
  const figure = await figureOf(page, 'libre');
  const drawing = figure.getByRole('listbox');
  for (const key of ['d', 'ArrowRight', 'Enter', 'Shift+ArrowDown', 'ArrowRight', 'ArrowUp', 'a'])
    await drawing.press(key);
  await expect(figure).toContainText('Chemin de coût 6');
  await expect(drawing.getByRole('option', { selected: true })).toContainText(
    '(2, 0) · arrivée · fermée · sur le chemin · g = 6 · h = 0 · f = 6. Parent : (2, 1).',
  );
  await drawing.press('Delete');
  await expect(figure.locator('.end')).toHaveCount(0);
  expect(await wallsOf(figure)).toEqual(['1,0', '1,1']);
});

test('a fast stroke leaves an unbroken wall, and the goal can be dragged', async ({ page }) => {
  const figure = await figureOf(page, 'trois');
  const drag = async (from, to) => {
    await page.mouse.move(...(await cellPoint(figure, ...from)));
    await page.mouse.down();
    await page.mouse.move(...(await cellPoint(figure, ...to)));
    await page.mouse.up();
  };
  await drag([2, 0], [5, 10]);
  await expect(figure.locator('.outcome strong')).toHaveText(Array(3).fill('Aucun chemin'));
  await drag([16, 5], [1, 1]);
  await expect(figure.locator('.outcome strong')).toHaveText(Array(3).fill('Chemin de coût 4'));
});

test('settings outlast a new map, and a new algorithm leaves no old mark', async ({ page }) => {
  const figure = await figureOf(page, 'detail');
  await press(figure, 'Lecture');
  await press(figure, 'Plus d’options');
  await expectAccessible(page, '[data-key=detail]');
  await figure.getByLabel('Diagonales').check();
  await figure.getByLabel('Algorithme').selectOption('dijkstra');
  await press(figure, 'Autres murs');
  await press(figure, 'Plus d’options');
  await expect(figure.getByLabel('Diagonales')).toBeChecked();
  await expect(figure).toContainText('puis les diagonales');
  await page.keyboard.press('Escape');
  await slider(figure).fill('0');
  await expect(figure.locator('path.waiting')).toHaveAttribute('d', /^[^z]+z[^z]+$/);
  await expect(figure.locator('path.done')).toHaveAttribute('d', '');
  await expect(figure.locator('.listing')).toContainText('def dijkstra');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test('a finger scrolls over a grid until it picks a tool, then paints, and taps place the ends', async ({
    page,
  }) => {
    const figure = await figureOf(page, 'libre');
    const session = await page.context().newCDPSession(page);
    const touch = async (type, ...cells) => {
      const points = await Promise.all(cells.map((cell) => cellPoint(figure, ...cell)));
      await session.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: points.map(([x, y]) => ({ x, y })),
      });
    };
    const before = await page.evaluate(() => scrollY);
    await touch('touchStart', [4, 2]);
    await touch('touchMove', [4, 4]);
    await touch('touchMove', [4, 5]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeLessThan(before);
    await touch('touchCancel');
    expect(await wallsOf(figure)).toEqual([]);

    await figure.getByRole('button', { name: 'Mur' }).tap();
    const scrolled = await page.evaluate(() => scrollY);
    await touch('touchStart', [4, 9]);
    await touch('touchMove', [4, 5]);
    await touch('touchMove', [4, 1]);
    await touch('touchEnd');
    await expect.poll(() => wallsOf(figure)).toHaveLength(9);
    expect(await page.evaluate(() => scrollY)).toBe(scrolled);
    for (const [tool, column] of [
      ['Départ', 3],
      ['Arrivée', 5],
    ]) {
      await figure.getByRole('button', { name: tool }).tap();
      await page.touchscreen.tap(...(await cellPoint(figure, column, 1)));
    }
    await expect(figure).toContainText('Chemin de coût 4');
    await expect(figure.locator('.tip')).toBeHidden();
  });

  test('a finger drags a vertex without scrolling', async ({ page }) => {
    const figure = await figureOf(page, 'largeur');
    const session = await page.context().newCDPSession(page);
    const { x, y } = await vertex(figure, '4').boundingBox();
    const scrolled = await page.evaluate(() => scrollY);
    for (const [type, lift] of [
      ['touchStart', 0],
      ['touchMove', 25],
      ['touchMove', 50],
    ])
      await session.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: [{ x: x + 12, y: y + 12 - lift }],
      });
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect.poll(async () => (await vertex(figure, '4').boundingBox()).y).toBeCloseTo(y - 50, -1);
    expect(await page.evaluate(() => scrollY)).toBe(scrolled);
  });
});

test('keys on screen explore and edit a drawing, with no aim and no drag', async ({ page }) => {
  const figure = await figureOf(page, 'resolution');
  const spoken = figure.locator('.surface + [aria-live]');
  for (const name of ['Dernière étape', 'Plus d’options', 'Touches à l’écran', 'Droite', 'A'])
    await press(figure, name);
  await expect(spoken).toHaveText(/^\(1,\s9\) · arrivée.*sur le chemin.*Passages vers\s: \(2,\s9\)\.$/);
  for (const name of ['Maj', 'Gauche']) await press(figure, name);
  await expect(spoken).toHaveText(/Passages vers.*\(0,\s9\)/);
  await expectAccessible(page, '[data-key=resolution]');
});

test('a drawing that had the focus before it woke says what its keys do', async ({ page }) => {
  const { promise: released, resolve } = Promise.withResolvers();
  await page.route('**/figure.*.js', async (route) => (await released, route.continue()));
  await page.goto('laboratoire/', { waitUntil: 'domcontentloaded' });
  const drawing = page.locator('[data-key=laboratoire]').getByRole('listbox');
  await drawing.focus();
  resolve();
  await expect(drawing).toHaveAccessibleName(/Flèches pour explorer/);
});

test.describe('by finger', () => {
  test.use({ hasTouch: true });

  test('a weight goes to the edge for which it was typed', async ({ page }) => {
    const figure = await figureOf(page, 'villes');
    const weight = (text) => figure.locator('.weight').filter({ hasText: text });
    await press(figure, 'Modifier');
    await expect(figure.locator('.editor')).toBeVisible();
    await weight('110').tap({ force: true });
    await figure.getByLabel('Poids').fill('777');
    await weight('240').tap({ force: true });
    await expect(figure.getByLabel('Poids')).toHaveValue('240');
    await expect(weight('777')).toHaveCount(1);
    await expect(weight('110')).toHaveCount(0);
  });
});

test('a reset clears a refused adjacency list', async ({ page }) => {
  const figure = await figureOf(page, 'matrice');
  const list = figure.getByLabel('Voisins de A');
  await list.fill('ZZ');
  await list.press('Enter');
  await expect(figure.getByRole('alert')).toContainText('ZZ');
  await press(figure, 'Plus d’options');
  await press(figure, 'Réinitialiser');
  await expect(list).toHaveValue('B');
});

test('a figure whose script does not come says so', async ({ page, faults }) => {
  await page.route('**/figure.*.js', (route) => route.abort());
  await page.reload();
  await expect(page.getByRole('figure').first().getByRole('alert')).toContainText('téléchargement a échoué');
  await page.close();
  expect(faults.splice(0).join()).toContain('figure.');
});
