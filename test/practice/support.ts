import { pose } from '../../src/algorithms/pose.ts';
import { library } from '../../src/figures/library.ts';
import { parseGraph } from '../../src/notation/graph.ts';
import { gameOf, positionAfter } from '../../src/practice/position.ts';
import '../support/inputs.ts';

export function graph(text, { start = undefined, goal = undefined, h = undefined } = {}) {
  const bare = parseGraph(text);
  return {
    ...bare,
    kind: 'graph',
    positions: [],
    start: Math.max(0, bare.labels.indexOf(start)),
    goal: bare.labels.indexOf(goal),
    estimates: h && bare.labels.map((label) => h[label] ?? 0),
  };
}

export function game(input, settings, imposed = false) {
  return gameOf(settings.algo, library(settings.algo), pose(input, settings, library), imposed);
}

/** `picks` is a string of one-letter labels. */
export function after(input, settings, picks, imposed = false) {
  return positionAfter(
    game(input, settings, imposed),
    [...picks].map((label) => input.labels.indexOf(label)),
  );
}

export const spaced = (text) => text.replace(/[\u00a0\u202f]/g, ' ');
