import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { unescape } from 'node:querystring';
import { quote } from '../../core/french.ts';
import { didYouMean } from '../../core/suggest.ts';
import type { Lesson } from './lesson.ts';

/** The path in a link, where a % may also stand for itself. */
export function decodePath(address: string): string {
  return address.replace(/(?:%[\da-f]{2})+/gi, (escapes) => unescape(escapes));
}

/** The file that a lesson names, whichever way the disk stores its accents. */
export function findFile(path: string, lesson: Lesson): string | undefined {
  return [path, path.normalize('NFD')]
    .map((spelling) => resolve(dirname(lesson.file), spelling))
    .find((file) => existsSync(file) && statSync(file).isFile());
}

export function complainOfMissing(path: string, line: number, lesson: Lesson): void {
  const folder = resolve(dirname(lesson.file), dirname(path));
  const neighbours = existsSync(folder) && statSync(folder).isDirectory() ? readdirSync(folder) : [];
  lesson.complain(line, {
    found: `Le fichier ${quote(path)} est introuvable.`,
    expected: 'un chemin qui part du dossier de la leçon.',
    fix: path.startsWith('www.')
      ? `Pour un site, écrivez https://${path}.`
      : didYouMean(basename(path), neighbours),
  });
}
