import { readFile } from 'node:fs/promises';
import { resolve, sep } from 'node:path';
import type { Plugin } from 'vite';
import { parseDocument } from 'yaml';

export function isInside(file: string, folder: string): boolean {
  return resolve(file).startsWith(resolve(folder) + sep);
}

/** The file behind a module: `cours.md` is compiled under the name `cours.md.mdx`. */
export function lessonFile(id: string): string {
  return id.replace(/\.md\.mdx$/, '.md');
}

/** Astro only compiles tags in modules whose name ends in `.mdx`. */
export function markdownAsMdx(contentDir: string): Plugin {
  return {
    name: 'ariane:markdown-as-mdx',
    enforce: 'pre',
    resolveId: {
      order: 'pre',
      filter: { id: /\.md(\.mdx|\?astroMarkdownContent\w*)?$/ },
      async handler(source, importer) {
        const resolved = await this.resolve(lessonFile(source.replace(/\?.*/, '')), importer);
        return resolved && isInside(resolved.id, contentDir) ? `${lessonFile(resolved.id)}.mdx` : undefined;
      },
    },
    load: {
      order: 'pre',
      filter: { id: /\.md\.mdx$/ },
      handler(id) {
        this.addWatchFile(lessonFile(id));
        return readFile(lessonFile(id), 'utf8');
      },
    },
  };
}

/** The course's own check explains a malformed header in French; Astro would stop the build on it. */
export function skipMalformedHeaders(contentDir: string): Plugin {
  return {
    name: 'ariane:skip-malformed-headers',
    transform: {
      order: 'pre',
      filter: { id: /\.mdx$/ },
      handler(source, id) {
        const header = /^(\s*---)([^]*?\n)---/.exec(source);
        if (!header || !isInside(id, contentDir) || parseDocument(header[2]).errors.length === 0)
          return undefined;
        return { code: header[0].replace(/[^\r\n]/g, '') + source.slice(header[0].length), map: null };
      },
    },
  };
}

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
