import { expect, test } from 'vitest';
import { History } from '../../src/figures/laboratory/history.svelte.ts';
import { open } from '../../src/figures/laboratory/open.ts';
import { rasterise, SHADES } from '../../src/figures/large/raster.ts';
import { laneFor, pictureOf } from '../../src/figures/model/lane.ts';
import { parseMap } from '../../src/notation/map.ts';
import { printMap } from '../../src/notation/print-map.ts';
import { mazeInput } from '../support/inputs.ts';

test('a gesture is one step of the history, and a new state ends what could be redone', () => {
  const history = new History('a');
  for (const [state, gesture] of [
    ['b', 1],
    ['c', 1],
    ['d', 2],
  ])
    history.record(state, gesture);
  expect([history.move(-1), history.move(-1), history.move(-1), history.move(1)]).toEqual([
    'c',
    'a',
    'a',
    'c',
  ]);
  history.record('e', 2);
  expect([history.can(1), history.move(-1)]).toEqual([false, 'c']);
});

test.each([
  ['.#../##..', '.#D./##.A'],
  ['D#../##..', 'D#../##..'],
  ['##/##', '##/##'],
])('%s opens as %s', (written, shown) => {
  expect(printMap(open({ written }))).toBe(shown.replace('/', '\n'));
});

function drawn(input, algo, step, sampling) {
  const { graph, run } = laneFor(input, { algo });
  const palette = Uint32Array.from({ length: 4 * SHADES }, (_, i) => Math.floor(i / SHADES));
  const { across, down, grain } = sampling;
  const pixels = new Uint32Array(across * down * grain ** 2);
  rasterise({ input, graph, picture: pictureOf(run, step) }, sampling, palette, pixels);
  return Array.from(pixels, (tone) => '.ox#'[tone])
    .join('')
    .match(new RegExp(`.{${across * grain}}`, 'g'));
}

test('a window of a grid is drawn from its state', () => {
  const window = { left: 1, top: 0, across: 3, down: 2, stride: 1, grain: 1 };
  expect(drawn(parseMap('.D#./...A'), 'largeur', 1, window)).toEqual(['x#.', 'o..']);
});

test('a maze being carved has only the passages dug so far', () => {
  const whole = { left: 0, top: 0, across: 3, down: 1, stride: 1, grain: 2 };
  expect(drawn(mazeInput(1, 3), 'creusement', 1, whole)).toEqual(['ooo#.#', '######']);
});
