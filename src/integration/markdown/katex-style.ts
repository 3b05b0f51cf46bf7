import type { Plugin } from 'vite';

const OLD_FONT_FORMAT = /,url\([^)]*\.(?:woff|ttf)\) format\("\w+"\)/g;
const SIZE_CHANGE = /\.katex \.fontsize-ensurer\.reset-size(\d+)\.size(\d+),[^{]*\{font-size:([\d.]+)em\}/g;

/** KaTeX spells out the ratio between every two of its eleven sizes. One division says the same. */
function withComputedSizes(css: string): string {
  const sizes = [...css.matchAll(SIZE_CHANGE)]
    .filter(([, from]) => from === '1')
    .map(([, , n, scale]) => `.katex .reset-size${n}{--from:${scale}}.katex .size${n}{--to:${scale}}`);
  const ratio =
    '.katex :is(.fontsize-ensurer,.katex-sizing)[class*=reset-size]{font-size:calc(1em*var(--to)/var(--from))}';
  return css.replace(SIZE_CHANGE, '') + sizes.join('') + ratio;
}

/** KaTeX's style sheet, lighter, with its fonts only in the format that every browser reads. */
export function leanKatexStyle(): Plugin {
  return {
    name: 'ariane:lean-katex-style',
    enforce: 'pre',
    transform: {
      filter: { id: /katex\.min\.css$/ },
      handler: (css) => ({ code: withComputedSizes(css.replace(OLD_FONT_FORMAT, '')), map: null }),
    },
  };
}
