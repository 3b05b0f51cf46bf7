import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import added from 'virtual:ariane/added/algorithms';
import { fold, quote } from '../../core/french.ts';
import type { Complaint } from '../../core/input-error.ts';
import { algorithmOfPath } from '../../figures/library.ts';
import type { Problem } from '../problems.ts';
import { shapeFaults } from './shape.ts';

const BUILT_IN = Object.keys(import.meta.glob('../../algorithms/*/index.ts')).map(algorithmOfPath);

/** The algorithms that the course adds, by name. */
export const AUTHORS_ALGORITHMS = new Map(
  Object.entries(added).map(([path, load]) => [algorithmOfPath(path), load]),
);

const LAYOUT = 'un dossier algorithmes/nom/, avec index.js (ou index.ts) et listing.py (ou listing.txt).';

export type FolderProblem = Problem & { algo: string };

function layoutFault(folder: string, algo: string): Complaint | undefined {
  if (!statSync(folder).isDirectory())
    return { found: 'Ce fichier n’est dans aucun dossier.', expected: LAYOUT };
  if (BUILT_IN.includes(algo)) {
    return { found: `Ariane a déjà un algorithme nommé ${quote(algo)}.`, fix: 'Renommez ce dossier.' };
  }
  const files = readdirSync(folder);
  const missing = [
    ['index.js', 'index.ts'],
    ['listing.py', 'listing.txt'],
  ].find((choices) => !choices.some((name) => files.includes(name)));
  if (!missing) return undefined;
  const fix = `S’il ne contient pas un algorithme, faites commencer son nom par ${quote('_')}.`;
  return { found: `Il manque ${missing[0]} dans ce dossier.`, expected: LAYOUT, fix };
}

async function problemsIn(folder: string, algo: string): Promise<Problem[]> {
  const fault = layoutFault(folder, algo);
  if (fault) return [{ ...fault, file: folder, line: 1 }];
  const faults = await AUTHORS_ALGORITHMS.get(algo)?.().then(shapeFaults, (error) => [
    { found: `Ce fichier n’a pas pu être chargé (${String(error)}).` },
  ]);
  const file = join(folder, existsSync(join(folder, 'index.ts')) ? 'index.ts' : 'index.js');
  return (faults ?? []).map((complaint) => ({ ...complaint, file, line: 1 }));
}

async function inspectFolders(): Promise<FolderProblem[]> {
  const root = join(import.meta.env.ARIANE_COURSE_FOLDER, 'algorithmes');
  const names = existsSync(root) ? readdirSync(root) : [];
  const problems: FolderProblem[] = [];
  for (const name of names.filter((entry) => !/^[._]/.test(entry))) {
    const path = join(root, name);
    if (!statSync(path).isDirectory() && !/\.(js|ts|py)$/.test(name)) continue;
    const algo = fold(name);
    problems.push(...(await problemsIn(path, algo)).map((problem) => ({ ...problem, algo })));
  }
  return problems;
}

let inspection: Promise<FolderProblem[]> | undefined;

/** What is wrong in algorithmes/, used in a lesson or not, since any figure's menu offers it to readers. */
export function folderProblems(): Promise<FolderProblem[]> {
  // Only under the development server can the folder change.
  return import.meta.env.DEV ? inspectFolders() : (inspection ??= inspectFolders());
}
