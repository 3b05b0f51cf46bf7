import { expect, it } from 'vitest';
import { Player } from '../../src/figures/player/player.svelte.ts';

function playerOf(last, mode = 'once') {
  const player = new Player();
  player.fit(last, 1);
  player.seek(0);
  player.mode = mode;
  return player;
}

/** The steps shown, in order, over some seconds of playing. */
function watch(player, seconds) {
  const seen = [];
  player.play();
  for (let frame = 0; frame <= seconds * 60; frame++, player.advance(1 / 60))
    if (seen.at(-1) !== player.step) seen.push(player.step);
  return seen;
}

it.each([24, 60, 144, 240])('plays 10 steps at 2 per second in 5 s at %i frames a second', (rate) => {
  const player = playerOf(10);
  player.speed = 2;
  player.play();
  let frames = 0;
  for (; player.playing; frames++) player.advance(1 / rate);
  expect([frames / rate, player.step]).toEqual([5, 10]);
});

it('resumes after the step that it was dragged to', () => {
  const player = playerOf(10);
  player.seek(5);
  expect(watch(player, 1)).toEqual([5, 6]);
});

it('starts again when asked to play from the end', () => {
  const player = playerOf(2);
  player.seek(2);
  expect(watch(player, 9)).toEqual([0, 1, 2]);
});

it.each([
  ['loop', [0, 1, 2, 0, 1, 2]],
  ['bounce', [0, 1, 2, 1, 0, 1]],
  ['backwards', [2, 1, 0]],
])('plays in mode %s', (mode, steps) => {
  expect(watch(playerOf(2, mode), 9).slice(0, 6)).toEqual(steps);
});

it('stays on the result when the run changes, and within a shorter run', () => {
  const player = playerOf(10);
  player.seek(10);
  player.fit(20, 1);
  expect(player.step).toBe(20);
  player.seek(7);
  player.fit(30, 1);
  expect(player.step).toBe(7);
  player.fit(3, 1);
  expect(player.step).toBe(3);
});
