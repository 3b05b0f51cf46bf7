import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, isAbsolute, resolve, sep } from 'node:path';
import type { Plugin } from 'vite';
import { parseDocument } from 'yaml';
import { quote } from '../../core/french.ts';
import { InputError } from '../../core/input-error.ts';
import { formatReport } from './report.ts';

/** A course's own files are known without being read. */
export type IsLesson = (file: string, read: () => string) => boolean;

export function isInside(file: string, folder: string): boolean {
  return resolve(file).startsWith(resolve(folder) + sep);
}

/** The file behind a module: `cours.md` is compiled under the name `cours.md.mdx`. */
export function lessonFile(id: string): string {
  return id.replace(/(\.mdx?)\.mdx$/i, '$1');
}

/** Astro only compiles tags in modules whose name ends in `.mdx`. */
export function markdownAsMdx(isLesson: IsLesson): Plugin {
  return {
    name: 'ariane:markdown-as-mdx',
    enforce: 'pre',
    resolveId: {
      order: 'pre',
      filter: { id: /\.([mM][dD]|M[dD][xX])(\.mdx|\?astroMarkdownContent\w*)?$/ },
      async handler(source, importer) {
        const resolved = await this.resolve(lessonFile(source.replace(/\?.*/, '')), importer);
        const file = resolved && lessonFile(resolved.id);
        if (!file || !isAbsolute(file)) return undefined;
        return isLesson(file, () => readFileSync(file, 'utf8')) ? `${file}.mdx` : undefined;
      },
    },
    load: {
      order: 'pre',
      filter: { id: /\.mdx?\.mdx$/i },
      handler(id) {
        this.addWatchFile(lessonFile(id));
        return readFile(lessonFile(id), 'utf8');
      },
    },
  };
}

function isMalformed(header: string): boolean {
  try {
    const document = parseDocument(header);
    document.toJS();
    return document.errors.length + document.warnings.length > 0;
  } catch {
    return true;
  }
}

/**
 * Astro would stop the build on a malformed header, which the course's own check explains in French,
 * and on Jekyll's `layout: post`, which it would try to import.
 */
export function skipMalformedHeaders(contentDir: string): Plugin {
  return {
    name: 'ariane:skip-malformed-headers',
    transform: {
      order: 'pre',
      filter: { id: /\.mdx$/ },
      handler(typed, id) {
        const source = typed.replace(/\r\n?/g, '\n');
        const header = /^(\s*---)([^]*?\n)---/.exec(source);
        if (!header || !isInside(id, contentDir)) return undefined;
        const kept = header[0].replace(isMalformed(header[2]) ? /[^\n]/g : /^layout: *[\w"' -]*$/m, '');
        return { code: kept + source.slice(header[0].length), map: null };
      },
    },
  };
}

/** Runs once every other resolver has given up on an import of a lesson, of a script beside it or of an added algorithm. */
export function explainMissingPackages(contentDir: string): Plugin {
  const isAuthors = (file: string): boolean =>
    /\.(mdx|m?js|ts|svelte)$/.test(file) &&
    [contentDir, resolve(contentDir, '../algorithmes')].some((folder) => isInside(file, folder));
  return {
    name: 'ariane:explain-missing-packages',
    resolveId: {
      order: 'post',
      async handler(source, importer) {
        if (!importer || !isAuthors(importer)) return undefined;
        const file = lessonFile(importer);
        const text = await readFile(file, 'utf8');
        const problem = {
          file,
          line:
            1 +
            text
              .split('\n')
              .findIndex((line) => /\b(?:from|import) *["'](.*?)["']/.exec(line)?.[1] === source),
          found: `Le module ${quote(source)} est introuvable.`,
          fix: 'Le chemin d’un fichier du cours commence par ./\u00a0; un paquet s’installe avec npm install.',
        };
        if (problem.line === 0) return undefined;
        throw new InputError({ found: formatReport([problem], dirname(contentDir)) });
      },
    },
  };
}
