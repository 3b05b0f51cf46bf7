import { readdirSync, readFileSync } from 'node:fs';
import { packagePath } from '../../src/integration/package-path.ts';

const FOLDER = packagePath('content/guide');

/** Every page of the guide, in reading order, as one text. */
export const GUIDE = readdirSync(FOLDER)
  .filter((name) => name.endsWith('.mdx'))
  .sort()
  .map((name) => readFileSync(`${FOLDER}/${name}`, 'utf8'))
  .join('\n');

/** The files that the guide tells its reader to write: the fenced blocks whose title is a path in the course. */
export function guideFiles(): Record<string, string> {
  const blocks = GUIDE.matchAll(/^(`{3,})\w+ title="((?:content|algorithmes)\/[^"]+)"\n([^]*?)^\1$/gm);
  return Object.fromEntries(Array.from(blocks, ([, , path, text]) => [path, text]));
}
