import type { Root } from 'mdast';
import { readFileSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { fold, quote } from '../../../core/french.ts';
import type { Complaint } from '../../../core/input-error.ts';
import { didYouMean } from '../../../core/suggest.ts';
import { LESSON_EXTENSION } from '../../content/file-name.ts';
import { complainOfMissing, findFile } from '../files.ts';
import type { Lesson } from '../lesson.ts';
import { declaredNames, type Statement } from '../syntax/javascript.ts';
import { descendants, rewrite, type Element } from '../tree.ts';

const directives = ['load', 'idle', 'visible', 'media', 'only'].map((when) => `client:${when}`);
const extensions = ['', '.ts', '.js', '.mjs', '.json', '/index.ts', '/index.js'];
/** What Astro adds to every lesson's module. */
const reservedNames = [
  'frontmatter',
  'getHeadings',
  'MDXContent',
  'Content',
  '_problems',
  '_outline',
  '_evaluate',
  '_display',
];

function sourcesOf({ program }: Statement): string[] {
  return program.body.flatMap((node) => ('source' in node && node.source ? String(node.source.value) : []));
}

/** An included text is compiled once, under its own settings, whichever lesson includes it. */
function fileWithCorrections(file: string, lesson: Lesson, seen = new Set<string>()): string | undefined {
  if (!LESSON_EXTENSION.test(file) || seen.has(file)) return undefined;
  seen.add(file);
  const text = readFileSync(file, 'utf8');
  if (fold(text).includes('<correction') && lesson.course.showsCorrections(file)) return file;
  return [...text.matchAll(/^import .*["'](\..*)["']/gm)]
    .flatMap(([, path]) => findFile(resolve(dirname(file), path), lesson) ?? [])
    .map((included) => fileWithCorrections(included, lesson, seen))
    .find(Boolean);
}

function unreadable(file: string, source: string): Complaint | undefined {
  if (/\.(py|txt|csv|map)$/.test(source)) {
    return {
      found: `${quote(source)} n’est pas un module JavaScript.`,
      fix: `Pour en lire le texte, importez ${quote(`${source}?raw`)}\u00a0; une figure le lit avec fichier="${source}".`,
    };
  }
  try {
    if (source.endsWith('.json')) JSON.parse(readFileSync(file, 'utf8').trim());
    return undefined;
  } catch (error) {
    return {
      found: `${quote(source)} n’est pas du JSON correct\u00a0; JavaScript signale ${quote(String(error))}.`,
    };
  }
}

function checkSource(source: string, line: number, lesson: Lesson): boolean {
  if (!source.startsWith('.')) return true;
  const path = source.replace(/\?.*/, '');
  const file = [...extensions.map((extension) => path + extension), path.replace(/\.js$/, '.ts')]
    .map((candidate) => findFile(candidate, lesson))
    .find(Boolean);
  if (!file) {
    complainOfMissing(path, line, lesson);
    return false;
  }
  const fault = unreadable(file, source);
  if (fault) {
    lesson.complain(line, fault);
    return false;
  }
  const leak = !lesson.course.showsCorrections(lesson.file) && fileWithCorrections(file, lesson);
  if (leak) {
    lesson.complain(line, {
      found: `Cette leçon cache ses corrections, mais ${quote(path)} en apporte.`,
      fix: `Ajoutez ${quote('corrections: false')} à l’en-tête de ${quote(basename(leak))}.`,
    });
  }
  return true;
}

/** Astro ignores a misspelt directive, and the island would never come to life. */
function checkDirectives(node: Element, imported: Set<string>, lesson: Lesson): void {
  node.attributes = node.attributes.filter(({ name, line }) => {
    if (!/^(client|server):/.test(name)) return true;
    const isImported = imported.has(node.name.split('.')[0]);
    if (isImported && directives.includes(name)) return true;
    lesson.complain(line, {
      found: `La directive ${quote(name)} ne s’applique pas à <${node.name}>.`,
      expected: 'client:visible ou client:load, sur un composant Svelte importé.',
      fix: isImported ? didYouMean(name, directives) : 'Retirez-la.',
    });
    return false;
  });
}

/** Sets aside the imports and exports that would stop the bundler before the other lessons are read. */
export function checkStatements(root: Root, lesson: Lesson): void {
  const taken = new Set(reservedNames);
  const imported = new Set<string>();
  const lost = new Set<string>();
  for (const [line, statement] of lesson.statements) {
    const names = declaredNames(statement.program);
    if (sourcesOf(statement).length > 0) names.forEach((name) => imported.add(name));
    const repeated = names.find((name) => taken.has(name));
    if (repeated) {
      lesson.complain(line, {
        found: `Le nom ${quote(repeated)} est déjà pris dans cette leçon.`,
        fix: 'Choisissez-en un autre.',
      });
    } else if (sourcesOf(statement).every((source) => checkSource(source, line, lesson))) {
      names.forEach((name) => taken.add(name));
      continue;
    }
    lesson.statements.delete(line);
    names.forEach((name) => lost.add(name));
  }
  for (const node of descendants(root)) if (node.type === 'element') checkDirectives(node, imported, lesson);
  rewrite(root, (node) =>
    node.type === 'element' && node.kind === 'component' && lost.has(node.name.split('.')[0])
      ? node.children
      : node,
  );
}
