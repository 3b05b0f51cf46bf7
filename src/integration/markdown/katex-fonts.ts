import type { Plugin } from 'vite';

/** Keeps KaTeX's fonts only in the format that every browser reads. */
export function leanKatexFonts(): Plugin {
  return {
    name: 'ariane:lean-katex-fonts',
    enforce: 'pre',
    transform: {
      filter: { id: /katex\.min\.css$/ },
      handler: (css) => ({
        code: css.replace(/,url\([^)]*\.(?:woff|ttf)\) format\("\w+"\)/g, ''),
        map: null,
      }),
    },
  };
}
