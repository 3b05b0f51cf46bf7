import { expect, it } from 'vitest';
import { compileFormula } from '../../src/core/formula.ts';
import { parseFormula, parseHeuristic } from '../../src/notation/formula.ts';
import { wording } from './support.ts';

it.each([
  ['dx + dy', 7],
  ['sqrt(dx^2 + dy^2)', 5],
  ['math.sqrt(dx**2 + dy**2)', 5],
  ['√(dx² + dy²)', 5],
  ['hypot(dx, dy)', 5],
  ['1,5*max(dx, dy)', 6],
  ['max(dx,dy) + 0.5 × min(dx,dy)', 5.5],
  ['2(dx + dy)', 14],
  ['|dx − dy|', 1],
  ['-dx^2 + 10', 1],
  ['dx^2^3', 6561],
  ['dy - dx - 1', 0],
  ['dy / 2 * dx', 6],
])('for dx = 3 and dy = 4, %s is %d', (text, value) => {
  expect(compileFormula(parseFormula(text))(3, 4)).toBe(value);
});

it('refuses a bad formula, and says why', async () => {
  const texts = [
    '',
    'dx +',
    '(dx',
    'x + y',
    'dx / dy',
    'sqrt(dx - 1)',
    'sqrt',
    'max(dx)',
    'max(dx,1,5)',
    'alert(1)',
    'dx.constructor',
    'dx < dy',
  ];
  await expect(await wording(texts, parseHeuristic)).toMatchFileSnapshot('__snapshots__/formulas.txt');
});
