import { expect, test } from 'vitest';
import { rulesOf } from '../../src/figures/controls/rules.ts';
import { laneFor } from '../../src/figures/model/lane.ts';
import { mazeInput } from '../support/inputs.ts';

test('a comparison tells the order that is drawn at random apart from the fixed one', () => {
  const input = mazeInput(3, 3);
  const rules = (...algos) =>
    rulesOf(
      input,
      algos.map((algo) => laneFor(input, { algo })),
    ).join(' ');
  expect(rules('largeur')).toMatch(/^Les voisines sont examinées dans l’ordre gauche/);
  expect(rules('largeur', 'profondeur')).toMatch(
    /^En profondeur, .* au hasard\. Sinon, elles sont .* gauche/,
  );
});
