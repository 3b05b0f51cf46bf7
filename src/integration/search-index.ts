import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { close, createIndex } from 'pagefind';
import type { Page } from '../site/course.ts';

/** Pagefind's own interfaces, which the site does not use. */
const UNUSED = /^pagefind-(.*ui|highlight)\./;

/** An excerpt would give them away. Pagefind's selectors cannot tell the note of an answer from the others. */
const ANSWERS = ['.block-correction', '.footnotes'];

function checked<T extends { errors: string[] }>(reply: T): T {
  if (reply.errors.length > 0) throw new Error(`Pagefind: ${reply.errors.join('\n')}`);
  return reply;
}

/** The files of the search index, by their path under pagefind/. */
export async function searchFiles(
  pages: Page[],
  htmlOf: (page: Page) => Promise<string>,
): Promise<Map<string, Uint8Array>> {
  try {
    const excludeSelectors = ['figure.figure', '.katex-mathml', 'button', ...ANSWERS];
    const index = checked(await createIndex({ excludeSelectors, includeCharacters: '*' })).index!;
    for (const page of pages) {
      // Pagefind finds « arête » in « l'arête », but not in « l’arête ».
      const content = (await htmlOf(page)).replaceAll('’', "'");
      checked(await index.addHTMLFile({ sourcePath: join(page.slug, 'index.html'), content }));
    }
    const { files } = checked(await index.getFiles());
    return new Map(
      files.filter(({ path }) => !UNUSED.test(path)).map(({ path, content }) => [path, content]),
    );
  } finally {
    await close();
  }
}

export async function writeSearchIndex(pages: Page[], site: string): Promise<void> {
  const files = await searchFiles(pages, ({ slug }) => readFile(join(site, slug, 'index.html'), 'utf8'));
  for (const [path, content] of files) {
    const target = join(site, 'pagefind', path);
    await mkdir(dirname(target), { recursive: true });
    await writeFile(target, content);
  }
}
