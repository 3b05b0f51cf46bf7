import type { Locator } from '@playwright/test';
import { seededRandom } from '../../src/core/random.ts';
import type { FigureIsland } from '../../src/figures/island.ts';
import { appearance, figureOf, press } from './support/figure.ts';
import { expect, test } from './support/test.ts';

const KEYS =
  'ArrowLeft ArrowRight ArrowUp ArrowDown Shift+ArrowUp Shift+ArrowRight Enter Delete n d a k End PageUp'.split(
    ' ',
  );
/** They leave the figure, draw from an unseeded source, or download Python. */
const SPARED = /Projeter|SVG|PNG|lien|[Aa]utre|Exécuter/;

/** Uses one of the figure's visible controls, in the page, so that no action waits on another. */
function useControl(figure: HTMLElement, [which, how, spared]: [number, number, string]) {
  const controls = [...figure.querySelectorAll<HTMLInputElement>('button, select, input')].filter(
    (control) =>
      control.checkVisibility() && !new RegExp(spared).test(control.textContent || (control.ariaLabel ?? '')),
  );
  const control = controls[which % controls.length];
  if (control.matches('button, [type=checkbox]')) return control.click();
  if (control instanceof HTMLSelectElement) control.selectedIndex = how % control.length;
  else control.value = String(how % 13);
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
}

/** A change that is still downloading may bring the button or take it away, and so may the end of a run. */
async function pressIfThere(
  figure: Locator,
  button: { name: string; pressed?: boolean; expanded?: boolean },
) {
  const hasSettled = async (element: Element) => {
    const { wanted, shown } = await element.closest<FigureIsland>('ariane-figure')!.wake();
    return wanted === shown;
  };
  await expect.poll(() => figure.evaluate(hasSettled)).toBe(true);
  await figure
    .getByRole('button', { ...button, exact: true })
    .evaluateAll((found: HTMLElement[]) => found.forEach((each) => each.click()));
}

test.use({ permissions: ['clipboard-read', 'clipboard-write'], reducedMotion: 'reduce' });

for (const [seed, id] of [
  'matrice',
  'largeur',
  'rouvre',
  'creusement',
  'resolution',
  'detail',
  'trois',
].entries()) {
  test(`random actions on ${id} throw nothing and leave no stale mark`, async ({ page, context }) => {
    const random = seededRandom(seed + Number(process.env.SEED ?? 0));
    await page.goto('figures/');
    const figure = await figureOf(page, id);
    const drawing = figure.getByRole('listbox').first();
    const somewhere = async (): Promise<[number, number]> => {
      const { x, y, width, height } = (await drawing.boundingBox())!;
      return [x + random(width), y + random(height)];
    };
    for (let action = 0; action < Number(process.env.ACTIONS ?? 60); action++) {
      const kind = random(8);
      if (kind < 4) await figure.evaluate(useControl, [random(1000), random(1000), SPARED.source]);
      else if (kind < 6) await drawing.press(KEYS[random(KEYS.length)]);
      else {
        await page.keyboard.press('Escape');
        await page.mouse.move(...(await somewhere()));
        await page.mouse.down({ clickCount: 1 + random(2) });
        if (kind === 7) await page.mouse.move(...(await somewhere()));
        await page.mouse.up();
      }
    }

    // A fresh page that is given only the link has no past to leave marks from.
    await page.keyboard.press('Escape');
    await page.mouse.move(0, 0);
    for (const name of ['Quitter l’exercice', 'Fermer l’éditeur', 'Pause', 'Python'])
      await pressIfThere(figure, { name });
    await pressIfThere(figure, { name: 'Modifier', pressed: true });
    // A menu that was still downloading may have opened since.
    await pressIfThere(figure, { name: 'Plus d’options', expanded: false });
    await press(figure, 'Copier le lien');
    const fresh = await context.newPage();
    await fresh.goto(await figure.getByLabel('Lien vers cette figure').inputValue());
    await expect(async () =>
      expect(await appearance(fresh.locator(`[data-key=${id}] figure`))).toEqual(await appearance(figure)),
    ).toPass({ timeout: 15_000 });
  });
}
