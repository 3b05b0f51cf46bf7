import type { Plugin } from 'vite';

const COMMON_FACES = /font-display:block(?=[^}]*KaTeX_(Main-Regular|Math-Italic)\.)/g;

/** A sign such as ≠ or ∉ is two glyphs, one over the other. In another font the stroke may miss, so these wait. */
const STRUCK_SIGNS =
  '@font-face{font-display:block;font-family:KaTeX_Struck;src:url(fonts/KaTeX_Main-Regular.woff2) format("woff2")}' +
  '.katex .katex-base:has(.rlap,.llap){font-family:KaTeX_Struck,serif}' +
  '.katex-base :where(.textbf,.textit){font-family:KaTeX_Main,serif}';

/**
 * Like the text's fonts, the two that a page preloads for its formulas are kept for the next page when they are late.
 * KaTeX's others hold signs that no system font can stand in for, such as ℕ.
 */
export const optionalFormulaFonts: Plugin = {
  name: 'ariane:optional-formula-fonts',
  apply: 'build',
  enforce: 'pre',
  transform: {
    filter: { id: /katex\.min\.css$/ },
    handler: (css) => ({
      code: css.replace(COMMON_FACES, 'font-display:optional') + STRUCK_SIGNS,
      map: null,
    }),
  },
};
