import type { Locator, Page } from '@playwright/test';
import { setTimeout } from 'node:timers/promises';

export type Interaction = [name: string, act: () => Promise<unknown>];
export type Hand = Awaited<ReturnType<typeof handOn>>;

/** The time between a control being in sight, or under the mouse, and its press. */
const AIM_MS = 250;
const HOLD_MS = 60;

/** A mouse or a finger. Each gesture gets into place, then yields the part that is timed. */
export async function handOn(page: Page, isFinger: boolean) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });

  async function aim(target: Locator, [across, down] = [0.5, 0.5]) {
    const { x, y } = await target.first().evaluate(
      (element, [across, down]) => {
        element.scrollIntoView({ block: 'center', inline: 'nearest', behavior: 'instant' });
        const { left, top, width, height } = element.getBoundingClientRect();
        return { x: left + across * width, y: top + down * height };
      },
      [across, down],
    );
    if (!isFinger) await page.mouse.move(x, y);
    await page.waitForTimeout(AIM_MS);
    return { x, y };
  }

  const down = (point) => (isFinger ? touch('touchStart', point) : page.mouse.down());
  const up = () => (isFinger ? touch('touchEnd') : page.mouse.up());
  const pressAt = (point) => Promise.all([down(point), setTimeout(HOLD_MS).then(up)]);

  return {
    async *press(name: string, target: Locator, spot?: number[]): AsyncGenerator<Interaction> {
      if (!(await target.first().isVisible())) return;
      const point = await aim(target, spot);
      yield [name, () => pressAt(point)];
    },

    async *drag(name: string, target: Locator): AsyncGenerator<Interaction> {
      if (!(await target.first().isVisible())) return;
      const { x, y } = await aim(target);
      await down({ x, y });
      await setTimeout(HOLD_MS);
      const to = { x: x + 35, y: y + 20 };
      yield [name, () => (isFinger ? touch('touchMove', to) : page.mouse.move(to.x, to.y))];
      await up();
    },

    async *type(name: string, field: Locator, keys: string[]): AsyncGenerator<Interaction> {
      if (!(await field.first().isVisible())) return;
      await pressAt(await aim(field, [0.9, 0.5]));
      await page.waitForTimeout(AIM_MS);
      for (const key of keys) yield [name, () => page.keyboard.press(key)];
    },

    /** By key, since the browser draws the list of options outside the page. */
    async *pick(name: string, select: Locator): AsyncGenerator<Interaction> {
      if (!(await select.first().isVisible())) return;
      await aim(select);
      await select.first().focus();
      const isFirst = await select.first().evaluate(({ selectedIndex }) => selectedIndex === 0);
      yield [name, () => page.keyboard.press(isFirst ? 'ArrowDown' : 'ArrowUp')];
    },
  };
}
