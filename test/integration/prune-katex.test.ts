import { expect, test } from 'vitest';
import { withoutUnusedKatex } from '../../src/integration/prune-katex.ts';

test('only the KaTeX rules and fonts that no page can use are dropped', () => {
  const face = (family: string) => `@font-face{font-display:block;font-family:${family};src:url(a.woff2)}`;
  const kept = [
    face('KaTeX_Main'),
    '.katex{font:1.21em KaTeX_Main,serif}',
    '.katex .accent{top:0}',
    '.katex .accent:not(.absent,.other){width:0}',
    '.absent{color:red}',
  ];
  const dropped = [
    face('KaTeX_AMS'),
    '.katex .mathbb{font-family:KaTeX_AMS}',
    '.katex .accent.absent{top:1px}',
  ];
  const css = [...dropped, ...kept, ...dropped].join('');
  expect(withoutUnusedKatex(css, new Set(['katex', 'accent']))).toBe(kept.join(''));
  expect(withoutUnusedKatex('.katex .absent,.katex :is(b,i){top:0}', new Set(['katex']))).toBe(
    '.katex :is(b,i){top:0}',
  );
});
