import type { Locator, Page } from '@playwright/test';
import { expect } from './test.ts';

/** The figure with this id, in view and ready. */
export async function figureOf(page: Page, id: string) {
  const island = page.locator(`ariane-figure[data-key="${id}"]`);
  await island.evaluate((element) => element.scrollIntoView({ behavior: 'instant' }));
  await island.dispatchEvent('pointerover');
  await expect(island).toHaveAttribute('ready');
  return island.locator('figure');
}

export const press = (figure: Locator, name: string) =>
  figure.getByRole('button', { name, exact: true }).click();
export const slider = (figure: Locator) => figure.getByRole('slider', { name: 'Étape' });

/** Where a point of a grid or a maze lies on screen; whole numbers name the centre of a cell. */
export function cellPoint(figure: Locator, column: number, row: number) {
  return figure
    .locator('.surface svg')
    .first()
    .evaluate(
      (svg: SVGSVGElement, at) => {
        const { x, y } = new DOMPoint(at[0] + 0.5, at[1] + 0.5).matrixTransform(svg.getScreenCTM()!);
        return [x, y] as [number, number];
      },
      [column, row],
    );
}

/** A grid's walls, as "column,row". */
export function wallsOf(figure: Locator) {
  return figure
    .locator('path.wall')
    .first()
    .evaluate((wall: SVGPathElement) =>
      Array.from({ length: 900 }, (_, i) => [i % 30, Math.floor(i / 30)])
        .filter(([x, y]) => wall.isPointInFill(new DOMPoint(x + 0.5, y + 0.5)))
        .map(String),
    );
}

/**
 * All that a step shows: the classes and shapes of the drawings, the highlighted code, and the texts.
 * The class `glides` is left out, since it tells how the step was reached.
 */
export function appearance(figure: Locator) {
  return figure
    .locator('.body')
    .evaluate((body) => [
      ...[...body.querySelectorAll('.surface svg :not(.cursor, .route)')].map((shape) =>
        ['class', 'd', 'x', 'y', 'transform']
          .map((name) => shape.getAttribute(name)?.replace('glides', '').trim())
          .join(' '),
      ),
      ...[
        ...body.querySelectorAll('[aria-current], .lists, .measures, .narration, .lane-status, .counter'),
      ].map((part) => (part as HTMLElement).innerText),
    ]);
}
