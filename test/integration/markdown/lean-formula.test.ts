import katex from 'katex';
import { expect, test } from 'vitest';
import { leanFormula } from '../../../src/integration/markdown/lean-formula.ts';

const lean = (tex) => leanFormula(katex.renderToString(tex));

test('a lone letter or number is read as text', () => {
  expect(lean('h')).toBe('<span class="katex"><span class="mathnormal">h</span></span>');
  expect(lean('12')).toBe('<span class="katex">12</span>');
});

test('any other formula keeps its MathML, and a tall one its struts', () => {
  expect(lean('a+1')).toContain('<mi>a</mi><mo>+</mo><mn>1</mn>');
  expect(lean('a+1')).not.toContain('strut');
  expect(lean('\\frac12')).toContain('katex-strut');
});

test('only a long formula can break at the end of a line', () => {
  const pieces = (tex) => lean(tex).match(/katex-base/g).length;
  expect(pieces('O(|S| + |A|)')).toBe(1);
  expect(pieces('d(s, v) + h(v) < d(s, t)')).toBe(3);
});
