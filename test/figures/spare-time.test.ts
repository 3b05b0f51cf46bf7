import { afterEach, expect, test, vi } from 'vitest';
import { allowSpareWork, inSpareTime } from '../../src/figures/spare-time.ts';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('spare work goes on, in order, when the browser never calls back to say that it is idle', async () => {
  vi.useFakeTimers();
  vi.stubGlobal('requestIdleCallback', () => {});
  vi.stubGlobal('requestAnimationFrame', (draw) => setTimeout(draw, 16));
  const done = [];
  const ask = (name) => inSpareTime(async () => done.push(name));
  allowSpareWork();
  ask('first');
  ask('called off')();
  ask('last');
  await vi.runAllTimersAsync();
  expect(done).toEqual(['first', 'last']);
});
