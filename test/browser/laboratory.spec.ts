import type { Locator } from '@playwright/test';
import { figureOf, press } from './support/figure.ts';
import { expect, expectAccessible, test } from './support/test.ts';

test.beforeEach(({ page }) => page.goto('laboratoire/'));

const outcome = (figure: Locator) => figure.locator('.narration .outcome');

async function paste(figure: Locator, text: string) {
  await press(figure, 'Coller ou ouvrir');
  await figure.getByRole('textbox', { name: /Un graphe/ }).fill(text);
  await press(figure, 'Afficher');
}

test('a formula is judged, refused when malformed, and handed its counterexample', async ({ page }) => {
  const figure = await figureOf(page, 'formule');
  const field = figure.getByRole('textbox', { name: 'Formule de h' });
  await expect(figure).toContainText('Admissible sur cette carte');
  await press(figure, 'Chercher un contre-exemple');
  await expect(figure).toContainText('Aucun contre-exemple trouvé.', { timeout: 30_000 });

  await field.fill('dx^2 + dy^2');
  await expect(outcome(figure)).toContainText('Chemin de coût 9');
  await expect(figure).toContainText('Surestime sur 8 cases');
  await expect(figure.locator('.surface .overestimated')).toHaveAttribute('d', /^([^z]+z){8}[^z]+$/);
  await expect(figure).not.toContainText('Aucun contre-exemple');

  await field.fill('dx^2 + dz');
  await expect(field).toHaveAccessibleDescription(/dz.*est inconnu.*La figure garde «\sdx\^2 \+ dy\^2/);
  await expect(outcome(figure)).toContainText('Chemin de coût 9');
  await expectAccessible(page, '[data-key="formule"]');

  await field.fill('dx + dy');
  await figure.getByLabel('Diagonales').check();
  await press(figure, 'Chercher un contre-exemple');
  await expect(figure).toContainText('A* manque le plus court chemin');
  await expect(outcome(figure)).toContainText('non optimal');
  for (const name of ['Plus d’options', 'À vous de jouer']) await press(figure, name);
  await press(figure, 'Quitter l’exercice');
  await press(figure, 'Revenir à ma carte');
  await expect(outcome(figure)).toContainText('Chemin de coût 7');
});

test('a reset clears a formula’s draft, and the map kept for a counterexample', async ({ page }) => {
  const figure = await figureOf(page, 'formule');
  const field = figure.getByRole('textbox', { name: 'Formule de h' });
  await field.fill('5 * dx');
  await press(figure, 'Chercher un contre-exemple');
  await expect(figure).toContainText('Revenir à ma carte');
  await field.fill('dx + dy');
  await field.fill('dx+*');
  for (const name of ['Plus d’options', 'Réinitialiser']) await press(figure, name);
  await expect(field).toHaveValue('dx + dy');
  await expect(figure).not.toContainText('Revenir à ma carte');
});

test('the laboratory resets the kind on show, and keeps the focus through an undo', async ({ page }) => {
  const figure = await figureOf(page, 'laboratoire');
  await press(figure, 'Graphe');
  const labels = [...'ABCDEFGH'];
  await expect(figure.locator('.vertex')).toHaveText(labels);
  await figure.getByRole('listbox').focus();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(figure.getByRole('listbox', { name: /Grille/ })).toBeFocused();
  await paste(figure, 'X-Y, Y-Z');
  await expect(figure.locator('.vertex')).toHaveCount(3);
  for (const name of ['Plus d’options', 'À vous de jouer', 'Un autre']) await press(figure, name);
  await expect(figure).toContainText('Nouvel exercice');
  for (const name of ['Grille', 'Graphe']) await press(figure, name);
  await expect(figure.locator('.vertex')).toHaveText(['X', 'Y', 'Z']);
  for (const name of ['Plus d’options', 'Réinitialiser']) await press(figure, name);
  await expect(figure.locator('.vertex')).toHaveText(labels);
  await paste(figure, '<Parcours graphe="A-B" />');
  await expect(figure.locator('.drawer')).toContainText('Ce texte est une balise');
});

test('the laboratory reads what is pasted or opened, and says what it cannot', async ({ page }) => {
  const figure = await figureOf(page, 'laboratoire');
  await paste(figure, "G = {'<b>A</b>': {'B': 4}, 'B': {}}");
  await expect(outcome(figure)).toContainText('Ordre de visite : <b>A</b>, B');

  await paste(figure, '0 0 0 0\n1 1 1 0\n0 0 0 0');
  await expect(figure.locator('.drawer')).toContainText('Choisissez un format');
  await expectAccessible(page, '[data-key="laboratoire"]');
  await figure.getByLabel('Format').selectOption('1-mur');
  await press(figure, 'Afficher');
  await expect(outcome(figure)).toContainText('Chemin de coût 8');

  await press(figure, 'Coller ou ouvrir');
  const open = (text: string) =>
    figure.locator('[type=file]').setInputFiles({ name: 'x.map', mimeType: '', buffer: Buffer.from(text) });
  await open('D.\nA');
  await expect(figure.locator('.drawer')).toContainText('x.map : Ligne 2.');
  await open('\ufefftype octile\r\nheight 2\r\nwidth 3\r\nmap\r\n.@.\r\n...\r\n');
  await expect(outcome(figure)).toContainText('Chemin de coût 4');
});

test('a stroke is undone at once, each kind keeps its state, and the tag is copied', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const figure = await figureOf(page, 'laboratoire');
  await paste(figure, 'D...A\n.....\n.....');
  await expect(outcome(figure)).toContainText('Chemin de coût 4');
  const { x, y, width, height } = await figure.getByRole('listbox').boundingBox();
  await page.mouse.move(x + width / 2, y + height / 6);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + height * 0.9, { steps: 4 });
  await page.mouse.up();
  await expect(outcome(figure)).toContainText('Aucun chemin');
  await page.keyboard.press('Control+z');
  await expect(outcome(figure)).toContainText('Chemin de coût 4');
  await press(figure, 'Rétablir');

  await press(figure, 'Labyrinthe');
  await figure.getByLabel('Voir la génération').check();
  await expect(outcome(figure)).toContainText('Labyrinthe parfait');
  await press(figure, 'Grille');
  await press(figure, 'Copier la balise');
  await expect(figure).toContainText('Balise copiée');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^<Grille[^]*D\.#\.A\n\.\.#\.\.\n\.\.#\.\./,
  );
});

test('a large map is edited, zoomed and panned, by mouse and by keyboard', async ({ page }) => {
  const figure = await figureOf(page, 'grande');
  const surface = figure.getByRole('listbox');
  const inSight = async () => (await surface.locator('svg').getAttribute('viewBox')).split(' ').map(Number);
  await expect(figure).not.toHaveClass(/busy/);
  await surface.scrollIntoViewIfNeeded();
  await expectAccessible(page, '[data-key="grande"]');

  // The canvas takes its colours from the page's tokens.
  const { x, y, width, height } = await surface.boundingBox();
  const [middleX, middleY] = [x + width / 2 + 2, y + height / 2 + 3];
  const middleIs = (token: string) =>
    expect
      .poll(() =>
        surface.locator('canvas').evaluate((canvas: HTMLCanvasElement, name) => {
          const [r, g, b] = canvas
            .getContext('2d')
            .getImageData(canvas.width / 2 + 2, canvas.height / 2 + 3, 1, 1).data;
          return (
            getComputedStyle(canvas).getPropertyValue(name) === `#${((r << 16) | (g << 8) | b).toString(16)}`
          );
        }, token),
      )
      .toBe(true);
  await press(figure, 'Mur');
  await page.mouse.click(middleX, middleY);
  await expect(outcome(figure)).toContainText('Chemin de coût 102');
  await middleIs('--wall');
  await page.emulateMedia({ colorScheme: 'dark' });
  await middleIs('--wall');

  const whole = await inSight();
  for (const key of ['+', '+', 'Enter']) await page.keyboard.press(key);
  await expect(outcome(figure)).toContainText('Chemin de coût 100');
  expect((await inSight())[2]).toBeCloseTo(whole[2] / 4);
  for (let i = 0; i < 30; i++) await page.keyboard.press('ArrowRight');
  const [followed, , across] = await inSight();
  expect(followed + across).toBeGreaterThan(90);

  await press(figure, 'Déplacer');
  await page.mouse.move(middleX, middleY);
  await page.mouse.down();
  await page.mouse.move(middleX + width / 4, middleY, { steps: 2 });
  await page.mouse.up();
  expect((await inSight())[0]).toBeCloseTo(followed - across / 4, 0);
  await press(figure, 'Tout voir');
  expect(await inSight()).toEqual(whole);
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true });

  test('two fingers zoom a large map and paint nothing', async ({ page, context }) => {
    const figure = await figureOf(page, 'grande');
    await expect(figure).not.toHaveClass(/busy/);
    await press(figure, 'Mur');
    await figure.getByRole('listbox').scrollIntoViewIfNeeded();
    const { x, y, width, height } = await figure.getByRole('listbox').boundingBox();
    const screen = await context.newCDPSession(page);
    const touch = (type, ...offsets: number[]) =>
      screen.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: offsets.map((offset, id) => ({ id, x: x + width / 2 + offset, y: y + height / 2 + 3 })),
      });
    await touch('touchStart', -30);
    await touch('touchStart', -30, 30);
    for (const spread of [45, 60, 90]) await touch('touchMove', -spread, spread);
    await touch('touchEnd');
    await expect(figure.locator('.large')).toHaveClass(/zoomed/);
    await expect(outcome(figure)).toContainText('Chemin de coût 100');
  });
});

test('a new edit supersedes a long run', async ({ page }) => {
  const figure = await figureOf(page, 'laboratoire');
  await press(figure, 'Labyrinthe');
  await press(figure, 'Coller ou ouvrir');
  // The first worker never gets its script, so its run never ends.
  const { promise: stalled, resolve } = Promise.withResolvers();
  await page.route('**/jobs*.js', resolve, { times: 1 });
  await press(figure, 'Labyrinthe de 1000 × 1000');
  await stalled;
  await expect(figure.getByText('Calcul en cours')).toBeVisible();
  await figure.getByLabel('Génération', { exact: true }).selectOption('prim');
  await expect(outcome(figure)).toContainText('Chemin de coût', { timeout: 30_000 });
  await expect(figure).not.toHaveClass(/busy/);
});

test('without JavaScript, a large map shows its picture and its result', async ({ browser, baseURL }) => {
  const page = await browser.newPage({ javaScriptEnabled: false, baseURL });
  await page.goto('laboratoire/');
  const figure = page.locator('[data-key="grande"] figure');
  await expect(outcome(figure)).toContainText('Chemin de coût 100');
  await expect(figure.locator('.still i').last()).toHaveCSS('mask-image', /M10,40 11,40/);
  await expect(figure.getByText('Calcul en cours')).toBeHidden();
  await page.close();
});

test('a dense graph shows every arc and its tree, and its table keeps the names of its rows', async ({
  page,
}) => {
  const figure = await figureOf(page, 'laboratoire');
  const arcs = Array.from({ length: 70 }, (_, v) => `${v}->${(v + 1) % 70}, ${v}->${(v + 9) % 70}`);
  await paste(figure, arcs.join(', '));
  await expect(figure.locator('.vertex')).toHaveCount(70);
  await press(figure, 'Dernière étape');
  const moves = (selector: string) =>
    figure
      .locator(selector)
      .evaluateAll((paths) => paths.flatMap((path) => path.getAttribute('d')?.match(/M/g) ?? []).length);
  await expect.poll(() => moves('.edge.tree .head')).toBe(69);
  expect(await moves('.edge .head')).toBe(140);
  expect(await moves('.edge :not(.head)')).toBe(140);
  await expect(figure.locator('.edge')).toHaveClass([/edge/, /tree/, /trial/, /fault/, /path/, /focus/]);

  await press(figure, 'Plus d’options');
  await figure.getByLabel('Structures').check();
  const table = figure.getByRole('group', { name: 'Valeurs par sommet' });
  await table.scrollIntoViewIfNeeded();
  expect(await table.evaluate((box) => ((box.scrollLeft = 500), box.scrollLeft))).toBe(500);
  await expect(table.getByRole('rowheader', { name: 'parent' })).toBeInViewport();
});

test('Escape closes a drawer from its own button, before it ends a projection', async ({ page }) => {
  const figure = await figureOf(page, 'laboratoire');
  for (const name of ['Plus d’options', 'Projeter', 'Copier la balise']) await press(figure, name);
  await figure.getByRole('button', { name: 'Copier la balise' }).press('Escape');
  await expect(figure.getByLabel('Balise MDX')).toBeHidden();
  await expect(figure).toHaveAttribute('data-projected');
  await page.keyboard.press('Escape');
  await expect(figure).not.toHaveAttribute('data-projected');
});

test('long numbers stay within their cell, and apart', async ({ page }) => {
  const figure = await figureOf(page, 'laboratoire');
  await figure.getByLabel('Diagonales').check();
  await paste(figure, 'D9999999999999999\n#999999#99999999#\n99999999999#9999A');
  await expect(outcome(figure)).toContainText('Chemin de coût 143,46');
  const cells = await figure.locator('.numbers').evaluateAll((all) =>
    all.map((cell) => {
      const [g, h, f] = [...cell.querySelectorAll('text')].map((text) => text.getBBox());
      return { gap: h.x - g.x - g.width, width: f.width };
    }),
  );
  expect(cells).toHaveLength(47);
  expect(cells.filter(({ gap, width }) => gap < 4 || width > 90)).toEqual([]);
});

test('an exercise outlasts the buttons that do nothing, and leaves nothing to undo', async ({ page }) => {
  const figure = page.getByRole('figure').first();
  await figure.hover();
  await press(figure, 'Graphe');
  for (const name of ['Plus d’options', 'À vous de jouer']) await press(figure, name);
  await press(figure, 'Un autre');
  await expect(figure).toContainText('Nouvel exercice');
  await figure.getByRole('button', { name: 'Rétablir', exact: true }).click({ force: true });
  await press(figure, 'Graphe');
  await press(figure, 'Quitter l’exercice');
  await press(figure, 'Annuler');
  await expect(figure.getByRole('button', { name: 'Grille' })).toHaveAttribute('aria-pressed', 'true');
});

test('Ctrl+Z in the call of a program is left to that field', async ({ page }) => {
  const figure = page.getByRole('figure').first();
  await figure.hover();
  await press(figure, 'Graphe');
  for (const name of ['Plus d’options', 'Modifier le code']) await press(figure, name);
  const call = figure.getByLabel('Appel');
  const original = await call.inputValue();
  await call.press('x');
  await call.press('ControlOrMeta+z');
  await expect(call).toHaveValue(original);
});

test('undo leaves the Python editor open', async ({ page }) => {
  const figure = page.getByRole('figure').first();
  await figure.hover();
  for (const name of ['Graphe', 'Plus d’options', 'Modifier le code']) await press(figure, name);
  await expect(figure.getByLabel('Appel')).toBeVisible();
  await figure.locator('.surface').press('Shift+ArrowDown');
  await press(figure, 'Annuler');
  await expect(figure.getByRole('button', { name: 'Rétablir', exact: true })).toBeEnabled();
  await expect(figure.getByLabel('Appel')).toBeVisible();
});

test('a large map keeps its zoom when its frame changes size', async ({ page }) => {
  const figure = await figureOf(page, 'grande');
  await press(figure, 'Agrandir');
  const width = () => figure.locator('canvas').evaluate((canvas: HTMLCanvasElement) => canvas.width);
  const before = await width();
  await page.setViewportSize({ width: 500, height: 700 });
  await expect.poll(width).toBeLessThan(before);
  await expect(figure.locator('.large')).toHaveClass(/zoomed/);
});

test('a retouched counterexample to a maze leaves the grid and the maze as they were', async ({ page }) => {
  const figure = page.getByRole('figure').first();
  const drawing = figure.locator('.surface');
  await figure.hover();
  const grid = await drawing.getAttribute('aria-label');
  await press(figure, 'Labyrinthe');
  await expect(drawing).toHaveAttribute('aria-label', /^Labyrinthe/);
  await figure.getByLabel('Algorithme').selectOption('a-etoile');
  await figure.getByRole('textbox', { name: 'Formule de h' }).fill('3 * (dx + dy)');
  await expect(figure).toContainText('Surestime');
  await press(figure, 'Chercher un contre-exemple');
  await expect(figure).toContainText('A* manque le plus court chemin', { timeout: 30_000 });
  for (const key of ['ArrowRight', 'ArrowDown', 'd']) await drawing.press(key);
  await press(figure, 'Grille');
  await expect(drawing).toHaveAttribute('aria-label', grid);
  await press(figure, 'Annuler');
  await press(figure, 'Revenir à ma carte');
  await expect(drawing).toHaveAttribute('aria-label', /^Labyrinthe/);
});
