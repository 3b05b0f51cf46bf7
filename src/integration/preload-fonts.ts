import { withFinalSlash } from '../core/final-slash.ts';
import { filesIn } from './files-in.ts';

/** The fonts that only some pages use, each with the markup that calls for it. */
const FONTS = {
  'serif-italic': /<(em|i)>/,
  'KaTeX_Main-Regular': / class="katex"/,
  'KaTeX_Math-Italic': / class="[^"]*\bmathnormal\b/,
};

/** Otherwise a browser asks for these only as it draws the first lines, which then move when they arrive. */
export function fontPreloader(site: string, base: string): (html: string) => string {
  const files = filesIn(site);
  const links = Object.entries(FONTS).flatMap(([name, markup]) => {
    const file = files.find((each) => each.startsWith(`_astro/${name}.`) && each.endsWith('.woff2'));
    const href = withFinalSlash(base) + file;
    return file
      ? { markup, tag: `<link rel="preload" href="${href}" as="font" type="font/woff2" crossorigin>` }
      : [];
  });
  return (html) => {
    const tags = links.filter(({ markup }) => markup.test(html)).map(({ tag }) => tag);
    return html.replace('</head>', () => `${tags.join('')}</head>`);
  };
}
