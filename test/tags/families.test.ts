import { expect, it } from 'vitest';
import { readPasted } from '../../src/notation/pasted.ts';
import { checkFamilies } from '../../src/tags/extending/families.ts';
import { mazeInput } from '../support/inputs.ts';

it('refuses a maze carved by a search, as an author’s algorithm may be', () => {
  const input = mazeInput(2, 2, { generator: 'bellman-ford' });
  expect(() => checkFamilies({ input, lanes: [] })).toThrow(/ne creuse pas de labyrinthe/);
});

it('refuses a generator anywhere but in a maze', () => {
  const lanes = [{ algo: 'prim' }];
  expect(() => checkFamilies({ input: mazeInput(2, 2), lanes })).not.toThrow();
  expect(() => checkFamilies({ input: readPasted('A-B'), lanes })).toThrow(/n’en montre pas/);
});
