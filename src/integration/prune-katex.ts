import { hash } from 'node:crypto';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesIn } from './files-in.ts';

const RULE = /(?<=^|\})(\.katex[^{}]*)(\{[^{}]*\})/g;
const OUTER_COMMA = /,(?![^()]*\))/;
const FONT_FACE = /@font-face\{[^}]*?font-family:(KaTeX_\w+)[^}]*\}/g;
/** The mark of a script that carries KaTeX itself, and so may draw any formula. */
const KATEX_IN_BROWSER = 'KaTeX parse error';

/** Minified CSS without the KaTeX selectors that need a class outside `classes`, nor the fonts that no rule then uses. */
export function withoutUnusedKatex(css: string, classes: Set<string>): string {
  const canMatch = (selector: string): boolean =>
    [...selector.replace(/\(.*?\)/g, '').matchAll(/\.([\w-]+)/g)].every(([, name]) => classes.has(name));
  const pruned = css.replace(RULE, (_, selectors: string, declarations: string) => {
    const kept = selectors.split(OUTER_COMMA).filter(canMatch);
    return kept.length > 0 ? kept.join() + declarations : '';
  });
  const families = new Set(pruned.replace(FONT_FACE, '').match(/KaTeX_\w+/g));
  return pruned.replace(FONT_FACE, (face, family: string) => (families.has(family) ? face : ''));
}

/** Formulas are drawn at build time, so the built pages tell exactly how much of KaTeX's style they need. */
export function pruneKatex(site: string): void {
  const files = filesIn(site);
  const read = (file: string): string => readFileSync(join(site, file), 'utf8');
  const scripts = files.filter((file) => /^_astro\/.*\.js$/.test(file)).map(read);
  if (scripts.some((script) => script.includes(KATEX_IN_BROWSER))) return;
  const pages = files.filter((file) => file.endsWith('.html'));
  const classes = new Set<string>();
  for (const page of pages) {
    for (const [, names] of read(page).matchAll(/ class="([^"]*)"/g))
      for (const name of names.split(' ')) classes.add(name);
  }
  for (const sheet of files.filter((file) => /^_astro\/.*\.css$/.test(file))) {
    const css = withoutUnusedKatex(read(sheet), classes);
    if (css === read(sheet) || scripts.some((script) => script.includes(sheet))) continue;
    const unused = files.filter(
      (file) => /^_astro\/KaTeX_/.test(file) && !css.includes(file.slice('_astro/'.length)),
    );
    for (const file of [sheet, ...unused]) rmSync(join(site, file));
    // Browsers keep these files for good, so the name must follow the content.
    const renamed = `_astro/style.${hash('sha256', css).slice(0, 8)}.css`;
    writeFileSync(join(site, renamed), css);
    for (const page of pages) writeFileSync(join(site, page), read(page).replaceAll(sheet, renamed));
  }
}
