import { readFileSync } from 'node:fs';
import { figureOf, press, slider } from './support/figure.ts';
import { courseTest, expect, expectAccessible, test } from './support/test.ts';

const STARTED = { timeout: 60_000 };
test.describe.configure({ timeout: 180_000 });

function tools(page, name) {
  const figure = page.getByRole('figure', { name });
  const button = (label) => figure.getByRole('button', { name: label, exact: true });
  const editor = figure.getByRole('textbox', { name: 'Code Python' });
  async function submit(code, label = 'Exécuter') {
    await editor.press('ControlOrMeta+a');
    await page.keyboard.insertText(code);
    await button(label).click();
  }
  async function linkTo(code) {
    await editor.fill(code);
    await button('Plus d’options').click();
    await button('Copier le lien').click();
    return figure.locator('.link input').inputValue();
  }
  return { figure, button, editor, submit, linkTo };
}

/** An open editor that holds the reader's own code, and a link to other code. */
async function ownCodeAndLink(page, name) {
  await page.goto('python/');
  const { figure, button, editor, linkTo } = tools(page, name);
  await button('Modifier le code').click();
  const link = await linkTo('print("du lien")');
  await editor.fill('print("le mien")');
  return { figure, button, editor, link };
}

const program = (path, name) =>
  readFileSync(`test/python/programs/${path}.py`, 'utf8').replace('def parcours', `def ${name}`);

test('a recorded program plays without Python or the editor', async ({ page }) => {
  const addresses = [];
  page.on('request', (request) => addresses.push(request.url()));
  await page.goto('python/');
  const { figure, button } = tools(page, 'Démonstration');
  await expect(figure.getByRole('group', { name: 'Pile d’appels' })).toContainText('explorer(3)');
  await button('Dernière étape').click();
  await expect(figure).toContainText(/Ordre de visite\s: 0, 1, 3, 2, 4/);
  await expect(figure.getByRole('group', { name: 'Affichage' })).toContainText('visite 4');
  await button('Première étape').click();
  await expect(figure.locator('[aria-current=step]')).toContainText('def explorer');
  expect(addresses.filter((address) => /pyodide|Workshop/.test(address))).toEqual([]);
  await expectAccessible(page);
});

test('a reader edits, runs, loops for ever, stops and runs again', async ({ page, site }) => {
  await page.goto('python/');
  const { figure, button, editor, submit } = tools(page, 'Du cours');
  await button('Modifier le code').click();
  await expect(editor).toContainText('file.popleft()');
  await expect(editor).toHaveAccessibleDescription(/Échap puis Tab/);
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(figure.getByRole('progressbar')).toBeVisible();
  await expect(figure).toContainText(/Ordre de visite\s: 0, 1, 2, 3/, STARTED);

  await editor.fill('def largeur(G, s):\n    print("au", "clavier")');
  await editor.press('ControlOrMeta+Enter');
  await expect(figure.getByRole('group', { name: 'Affichage' })).toContainText('au clavier');
  await expect(editor.locator('.cm-line')).toHaveCount(2);

  await submit('def largeur(G, s):\n    for v in G[s]:\n        G[v][5]');
  await expect(figure).toContainText('Ligne 3. L’indice dépasse');
  await expect(figure.locator('.failed')).toHaveText(/G\[v\]\[5\]/);

  await submit('def largeur(G, s):\n    while True:\n        s = s');
  await expect(figure).toContainText('boucle sans fin', STARTED);

  // Code that gets hold of JavaScript finds nothing to make a request with: one would be a fault here.
  await submit(
    `import sys\ndef largeur(G, s):\n    make = sys.modules["pyodide.ffi"].to_js([]).constructor.constructor\n    return make("return import('${site.url}absent.js')")()`,
  );
  await expect(figure).toContainText("'NoneType' object is not callable", STARTED);

  // No line runs here, so only ending the worker stops it.
  await submit('def largeur(G, s):\n    return sum(range(10**12))');
  await expect(figure).toContainText('Le code s’exécute');
  await editor.press('End');
  await button('Arrêter').click();
  await expect(figure).toContainText('Le programme a été arrêté.');

  await submit(program('wrong/stack-for-queue', 'largeur'));
  await expect(figure).toContainText(/Ordre de visite\s: 0, 2, 1, 3/, STARTED);

  await submit('def largeur(G, s):\n    x = "x"\n    while True:\n        x += x');
  await expect(figure).toContainText('La mémoire est épuisée', STARTED);

  await page.reload();
  await button('Modifier le code').click();
  await expect(editor).toContainText('x += x');
  await button('Rétablir le code').click();
  await expect(editor).toContainText('file.popleft()');
  await page.reload();
  await button('Modifier le code').click();
  await button('Récupérer mon code').click();
  await expect(editor).toContainText('x += x');
  await button('Fermer l’éditeur').click();
  await expect(figure.getByRole('button', { name: 'Pseudo-code' })).toBeVisible();
});

test('an exercise gives a counterexample, then is solved by keyboard', async ({ page }) => {
  const workers = [];
  page.on('worker', (worker) => workers.push(worker));
  await page.goto('python/');
  const { figure, button, editor, submit } = tools(page, 'À coder');
  await button('Modifier le code').press('Enter');
  await expect(editor).toBeFocused();
  await submit('def largeur(G, s)', 'Vérifier');
  await expect(figure).toContainText('Il manque un deux-points', STARTED);
  await expect(figure).not.toContainText(/Contre-exemple|Réussi/);
  await submit(program('wrong/stack-for-queue', 'largeur'), 'Vérifier');
  await expect(figure).toContainText('comme avec une pile', STARTED);
  await expect(figure.getByRole('listbox').or(figure.getByRole('img')).first()).toHaveAccessibleName(
    /4 sommets/,
  );
  await expect(figure.locator('.running')).toHaveText(/for v in G\[u\]/);
  await expectAccessible(page, '[data-key=coder]');

  await editor.press('ControlOrMeta+a');
  await page.keyboard.insertText(program('right/pop-zero', 'largeur'));
  for (const key of ['Escape', 'Tab', 'Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  await expect(figure).toContainText('Réussi.', STARTED);
  await expect(page.locator('[data-key=coder]')).toHaveAttribute('data-solved');
  expect(workers).toHaveLength(1);
  await editor.fill('def largeur(G, s): return 42');
  await expect(figure).toContainText(/Avant vos dernières modifications\s: Réussi/);

  await button('Vérifier').evaluate((check) => check.scrollIntoView({ block: 'end' }));
  await button('Vérifier').click();
  await expect(figure.getByText('Contre-exemple.')).toBeInViewport(STARTED);
});

test('a report holds still during a run, and an older one never comes back', async ({ page }) => {
  await page.goto('python/');
  const figure = page.locator('[data-key=coder]');
  const status = figure.locator('.report [aria-live]');
  const call = figure.getByLabel('Appel', { exact: true });
  const button = (name) => figure.getByRole('button', { name, exact: true });
  /** The report just after a press, before Python can answer. */
  const afterPressing = (name) =>
    button(name).evaluate(async (button) => {
      button.click();
      await Promise.resolve();
      return button.closest('figure').querySelector('.report [aria-live]').textContent;
    });
  await figure.locator('.launch button').click();
  await button('Vérifier').click();
  await expect(status).toContainText('Contre-exemple', STARTED);
  expect(await afterPressing('Vérifier')).toContain('Contre-exemple');
  await expect(button('Vérifier')).toBeEnabled(STARTED);

  const written = await call.inputValue();
  await call.fill('largeur(G)');
  await button('Vérifier').click();
  await expect(status).not.toContainText('G est ici');
  const refusal = await status.textContent();
  await call.fill(written);
  expect(await afterPressing('Exécuter')).toBe(refusal);
  await expect(status).toContainText('G est ici');
});

test('undoing never brings back what the editor held before it opened', async ({ page }) => {
  const { button, editor, link } = await ownCodeAndLink(page, 'Du cours');
  await page.goto(link);
  await expect(editor).toHaveText('print("du lien")');
  await button('Fermer l’éditeur').click();
  await button('Modifier le code').click();
  await editor.press('ControlOrMeta+z');
  await expect(editor).toHaveText('print("le mien")');
});

test('Escape closes a projection’s menu and frees Tab in its editor, before it ends the projection', async ({
  page,
}) => {
  await page.goto('python/');
  const { figure, button, editor } = tools(page, 'Du cours');
  for (const name of ['Modifier le code', 'Plus d’options', 'Projeter', 'Plus d’options'])
    await button(name).click();
  await expect(button('Réinitialiser')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(button('Réinitialiser')).toBeHidden();
  await editor.press('Escape');
  await page.keyboard.press('Tab');
  await expect(figure.getByLabel('Appel', { exact: true })).toBeFocused();
  await editor.press('Escape');
  await expect(figure).toHaveAttribute('data-projected');
  await page.keyboard.press('Escape');
  await expect(figure).not.toHaveAttribute('data-projected');
});

test('a projected editor makes room for the variables of its first run', async ({ page }) => {
  await page.setViewportSize({ width: 1600, height: 900 });
  await page.goto('python/');
  const { figure, button } = tools(page, 'Du cours');
  for (const name of ['Modifier le code', 'Plus d’options', 'Projeter', 'Exécuter'])
    await button(name).click();
  await expect(figure.getByRole('group', { name: 'Variables' })).toBeInViewport({ ratio: 0.99, ...STARTED });
});

test('code from a link waits for the reader, and leaves theirs alone', async ({ page }) => {
  const { figure, button, editor, link } = await ownCodeAndLink(page, 'Démonstration');

  await page.goto('');
  await page.goto(link);
  await expect(editor).toHaveText('print("du lien")');
  await expect(figure).toContainText('Ce code vient d’un lien');
  expect(page.workers()).toEqual([]);
  await editor.fill('print("retouché")');
  await button('Rétablir le code').click();

  await page.goto('python/');
  await figure.hover();
  await button('Reprendre mon code').click();
  await expect(editor).toHaveText('print("le mien")');

  await page.goto(link);
  await button('Reprendre mon code').click();
  await expect(editor).toHaveText('print("le mien")');
  await page.goto(link);
  await button('Remplacer le mien').click();
  await page.goto('python/');
  await figure.hover();
  await button('Reprendre mon code').click();
  await expect(editor).toHaveText('print("du lien")');
});

test('a link to a recorded program opens its recording, at its step', async ({ page }) => {
  await page.goto('python/');
  const { figure, button } = tools(page, 'Démonstration');
  const step = figure.getByRole('slider', { name: 'Étape' });
  await figure.hover();
  await step.fill('10');
  for (const name of ['Plus d’options', 'Copier le lien']) await button(name).click();
  const link = await figure.locator('.link input').inputValue();
  await page.goto('');
  await page.goto(link);
  await expect(figure).toBeFocused();
  await expect(step).toHaveValue('10');
  await expect(figure).not.toContainText('La figure a changé');
});

test('a download that fails is reported', async ({ page, context, faults }) => {
  await context.route('**/*.wasm', (route) => route.abort());
  await page.goto('python/');
  const { figure, button } = tools(page, 'Démonstration');
  await button('Modifier le code').click();
  await button('Exécuter').click();
  await expect(figure).toContainText('Python n’a pas pu être téléchargé', STARTED);
  expect(faults.splice(0).join()).toContain('wasm');
});

courseTest('the laboratory opens its own listing', async ({ page }) => {
  await page.goto('laboratoire/');
  await page.getByRole('button', { name: 'Plus d’options' }).click();
  await page.getByRole('slider', { name: 'Poids de h' }).fill('1.5');
  await page.getByRole('button', { name: 'Modifier le code' }).click();
  await expect(page.getByRole('textbox', { name: 'Code Python' })).toContainText('g[v] + 1.5 * h(v)');
  await expect(page.getByRole('textbox', { name: 'Appel' })).toHaveValue('a_etoile(G, s, t, h)');
});

test('an editor follows the code that another tab saves', async ({ page, context }) => {
  const editors = [];
  for (const tab of [page, await context.newPage()]) {
    await tab.goto('python/');
    const { button, editor } = tools(tab, 'Du cours');
    await button('Modifier le code').click();
    await expect(editor).toContainText('file.popleft()');
    editors.push(editor);
  }
  await editors[0].fill('print("ma solution")');
  await expect(editors[1]).toHaveText('print("ma solution")');

  // What was erased must not come back over newer work.
  const { button } = tools(page, 'Du cours');
  await button('Rétablir le code').click();
  await expect(editors[1]).toContainText('file.popleft()');
  await editors[1].fill('print("la suite")');
  await expect(editors[0]).toHaveText('print("la suite")');
  await expect(button('Récupérer mon code')).toBeHidden();
});

test('a link spares code that was erased', async ({ page }) => {
  const { button, editor, link } = await ownCodeAndLink(page, 'Du cours');
  await button('Rétablir le code').click();
  await page.goto(link);
  await expect(editor).toHaveText('print("du lien")');
  await button('Rétablir le code').click();
  await button('Reprendre mon code').click();
  await expect(editor).toHaveText('print("le mien")');
});

test('edits to a link’s code outlast the closing of the editor', async ({ page }) => {
  const { button, editor, link } = await ownCodeAndLink(page, 'Du cours');
  await page.goto(link);
  await expect(editor).toHaveText('print("du lien")');
  await editor.fill('print("retouché")');
  await button('Fermer l’éditeur').click();
  await button('Modifier le code').click();
  await expect(editor).toHaveText('print("retouché")');
  await button('Reprendre mon code').click();
  await expect(editor).toHaveText('print("le mien")');
});

test('undoing the return to one’s own code does not save the link’s over it', async ({ page }) => {
  const { figure, button, editor, link } = await ownCodeAndLink(page, 'Du cours');
  await page.goto(link);
  await expect(editor).toHaveText('print("du lien")');
  await button('Reprendre mon code').click();
  await expect(editor).toHaveText('print("le mien")');
  await button('Fermer l’éditeur').click();
  await button('Modifier le code').click();
  await editor.press('ControlOrMeta+z');
  await expect(editor).toHaveText('print("du lien")');
  await expect(figure).toContainText('Votre propre code est conservé');
  await editor.press('ControlOrMeta+y');
  await expect(editor).toHaveText('print("le mien")');
  await expect(figure).not.toContainText('Votre propre code est conservé');
});

test('with nothing to restore, the greyed button leaves the recording', async ({ page }) => {
  await page.goto('python/');
  const { figure, button } = tools(page, 'Démonstration');
  await button('Modifier le code').click();
  await button('Rétablir le code').click({ force: true });
  await button('Première étape').click();
  await button('Étape suivante').click();
  await expect(figure.getByRole('slider', { name: 'Étape' })).toHaveValue('1');
});

test('a recording keeps its step under a drag, and a reset returns to its opening step', async ({ page }) => {
  await page.goto('python/');
  const figure = await figureOf(page, 'demo');
  const opening = await slider(figure).inputValue();
  await slider(figure).fill('2');
  const before = await figure.locator('.vertex').first().getAttribute('transform');
  await figure.locator('.surface').press('Shift+ArrowDown');
  await expect(figure.locator('.vertex').first()).not.toHaveAttribute('transform', before);
  await expect(slider(figure)).toHaveValue('2');
  for (const name of ['Plus d’options', 'Réinitialiser']) await press(figure, name);
  await expect(slider(figure)).toHaveValue(opening);
});

test('edits to A* outlast the placing of its ends', async ({ page }) => {
  await page.goto('figures/');
  const figure = await figureOf(page, 'libre');
  for (const name of ['Plus d’options', 'Modifier le code']) await press(figure, name);
  const editor = figure.getByRole('textbox', { name: 'Code Python' });
  await editor.fill('# à moi');
  await press(figure, 'Exécuter');
  await expect(figure).toContainText('Placez d’abord');
  for (const key of ['d', 'ArrowRight', 'a']) await figure.locator('.surface').press(key);
  await expect(figure).not.toContainText('Placez d’abord');
  await expect(editor).toHaveText('# à moi');
});
