const unusedMathMl = /<annotation [^]*?<\/annotation>|<\/?semantics>| xmlns="[^"]*"/g;
/** TeX's kinds of atom, which no style rule names. */
const atomClasses = /(?<=class="[^"]*)\b(?:mord|mrel|mbin|mopen|mclose|mpunct|minner|mtight)\b ?/g;
const spaces = /<span class="mspace" style="margin-right:0\.(1667|2222|2778)em;"><\/span>/g;
const spaceNames: Record<string, string> = { 1667: 'thin', 2222: 'medium', 2778: 'thick' };
const loneSign =
  /<math><mrow><m[in]>[^<]*<\/m[in]><\/mrow><\/math>.*?class="katex-base">(.*)<\/span><\/span><\/span>$/;

const MOST_UNBROKEN = 12;

/** KaTeX lets a line end after any operator, which would cut `h = 1` in two. */
function unbrokenIfShort(html: string): string {
  const signs = html.replace(/<math[^]*<\/math>|<[^>]*>/g, '').replace(/&\w+;/g, '&');
  return signs.length > MOST_UNBROKEN ? html : html.replaceAll('</span><span class="katex-base">', '');
}

/** KaTeX's HTML without what changes nothing on screen: a lesson holds a hundred small formulas. */
export function leanFormula(full: string): string {
  const html = full
    .replace(unusedMathMl, '')
    .replace(atomClasses, '')
    .replaceAll(' class=""', '')
    .replace(spaces, (_, width: string) => `<i class="${spaceNames[width]}"></i>`);
  // Only a formula that fits in the line's own height can lose its struts and bare spans.
  if (/vlist|katex-display|sizing|delim|op-symbol|rule/.test(html)) return html;
  const flat = html
    .replace(/<span class="katex-strut"[^>]*><\/span>/g, '')
    .replace(/<span>([^<]+)<\/span>/g, '$1');
  // A screen reader needs no MathML for one letter or number.
  const sign = loneSign.exec(flat)?.[1];
  return sign ? `<span class="katex">${sign}</span>` : unbrokenIfShort(flat);
}
