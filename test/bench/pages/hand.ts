import type { Locator, Page } from '@playwright/test';
import { setTimeout } from 'node:timers/promises';

export type Interaction = [name: string, where: string, act: () => Promise<unknown>];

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
    async *press(name: string, where: string, target: Locator, spot?: number[]): AsyncGenerator<Interaction> {
      if (!(await target.first().isVisible())) return;
      const point = await aim(target, spot);
      yield [name, where, () => pressAt(point)];
    },

    async *drag(name: string, where: string, target: Locator): AsyncGenerator<Interaction> {
      if (!(await target.first().isVisible())) return;
      const { x, y } = await aim(target);
      await down({ x, y });
      await setTimeout(HOLD_MS);
      const to = { x: x + 35, y: y + 20 };
      yield [name, where, () => (isFinger ? touch('touchMove', to) : page.mouse.move(to.x, to.y))];
      await up();
    },

    async *type(name: string, where: string, field: Locator, keys: string[]): AsyncGenerator<Interaction> {
      if (!(await field.first().isVisible())) return;
      await pressAt(await aim(field, [0.9, 0.5]));
      await page.waitForTimeout(AIM_MS);
      for (const key of keys) yield [name, where, () => page.keyboard.press(key)];
    },
  };
}
