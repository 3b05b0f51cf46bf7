import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { quote } from '../../core/french.ts';
import { pagesOf, type Course, type Entry } from '../../site/course.ts';
import type { Problem } from '../../tags/problems.ts';
import { isFolder } from '../files-in.ts';
import { typeset } from '../markdown/passes/typography.ts';
import { addressProblems } from './addresses.ts';
import { LESSON_EXTENSION, readFileName, slugify } from './file-name.ts';
import { firstHeading } from './first-heading.ts';
import { readFrontMatter } from './front-matter.ts';
import type { FrontMatter } from './settings.ts';

export interface CourseReading {
  course: Course;
  problems: Problem[];
  /** Files that must not reach the compiler, which would stop the whole build on them. */
  unreadable: string[];
  /** Lessons that seem to import a module. */
  importers: string[];
  /** Folders whose index withholds the corrections. */
  withholding: string[];
}

interface Walk extends Omit<CourseReading, 'course'> {
  drafts: boolean;
  homeSettings: FrontMatter;
}

const { compare } = new Intl.Collator('fr', { numeric: true });

function isIndex(path: string): boolean {
  return !isFolder(path) && readFileName(basename(path)).segment === 'index';
}

function namedEntry(slug: string, words: string, number?: string): Entry {
  const title = words.replace(/[-_]+/g, ' ').replace(/^./, (initial) => initial.toUpperCase());
  return { slug, title, number, opensWithTitle: false, wide: false, draft: false, children: [] };
}

function readPage(named: Entry, file: string, walk: Walk): Entry {
  const { settings, body, complaints, malformed } = readFrontMatter(readFileSync(file, 'utf8'));
  const heading = firstHeading(body);
  const title = settings.title ?? (heading?.text || named.title);
  if (named.slug === '') walk.homeSettings = settings;
  if (settings.corrections === false && isIndex(file)) walk.withholding.push(dirname(file));
  if (malformed) walk.unreadable.push(file);
  if (/^import\s/m.test(body)) walk.importers.push(file);
  if (walk.drafts || !settings.brouillon) {
    walk.problems.push(...complaints.map((complaint) => ({ line: 1, ...complaint, file })));
  }
  return {
    ...named,
    file,
    title: typeset(title),
    opensWithTitle: heading?.depth === 1 && slugify(heading.text) === slugify(title),
    description: settings.description && typeset(settings.description),
    menu: settings.menu === true ? title : settings.menu || undefined,
    wide: settings.large ?? false,
    draft: settings.brouillon ?? false,
  };
}

/** Lessons and folders, by numeric prefix, then those without one by name. */
function sourcesIn(folder: string): string[] {
  const rank = (name: string): string => readFileName(name).number ?? 'last';
  return readdirSync(folder)
    .filter((name) => !/^[._~]/.test(name))
    .sort((a, b) => compare(rank(a), rank(b)) || compare(a, b))
    .map((name) => join(folder, name))
    .filter((path) => isFolder(path) || LESSON_EXTENSION.test(path));
}

/** Notepad adds `.txt`, which Windows then hides: the lesson would be left out without a word. */
function misnamedIn(folder: string): Problem[] {
  return readdirSync(folder)
    .filter((name) => /^[^._~].*\.(mdx?\.txt|markdown)$/i.test(name))
    .map((name) => ({
      file: join(folder, name),
      line: 1,
      found: 'Ce fichier ne serait pas publié.',
      expected: 'un nom qui se termine par .md ou .mdx.',
      fix: `Renommez-le, ou faites commencer son nom par ${quote('_')} si ce n’est pas une leçon.`,
    }));
}

function readFolder(named: Entry, folder: string, walk: Walk): Entry {
  const sources = sourcesIn(folder);
  const index = sources.find(isIndex);
  const entry = index ? readPage(named, index, walk) : named;
  if (entry.draft && !walk.drafts) return entry;
  walk.problems.push(...misnamedIn(folder));
  for (const path of sources.filter((source) => source !== index)) {
    const { number, words, segment } = readFileName(basename(path));
    // A second index file takes its folder's address, and is then reported like any other clash.
    const slug = isIndex(path) ? named.slug : [named.slug, segment].filter(Boolean).join('/');
    const inChapter = number && named.number && !number.includes('.');
    const child = namedEntry(slug, words, inChapter ? `${named.number}.${number}` : number);
    const read = isFolder(path) ? readFolder(child, path, walk) : readPage(child, path, walk);
    if (pagesOf([read]).length > 0 && (walk.drafts || !read.draft)) entry.children.push(read);
  }
  return entry;
}

/** The outline of the course in `folder`, from file names, front matter and first headings. */
export function readCourse(folder: string, { drafts }: { drafts: boolean }): CourseReading {
  const content = join(folder, 'content');
  const walk: Walk = {
    drafts,
    problems: [],
    unreadable: [],
    importers: [],
    withholding: [],
    homeSettings: {},
  };
  const home = readFolder(namedEntry('', 'Cours'), content, walk);
  if (pagesOf([home]).length === 0 || (home.draft && !drafts)) {
    walk.problems.push({
      file: home.file ?? join(content, 'index.mdx'),
      line: 1,
      found: 'Il n’y a aucune page à publier.',
      fix: `Écrivez une leçon dans content/, ou retirez ${quote('brouillon')} de son en-tête.`,
    });
  }
  const { id, auteur } = walk.homeSettings;
  const isPublic = (name: string): boolean => existsSync(join(folder, 'public', name));
  const icon = ['favicon.svg', 'favicon.png', 'favicon.ico'].find(isPublic);
  const preview = ['apercu.png', 'apercu.jpg'].find(isPublic);
  const misplaced = addressProblems(home, content);
  return {
    course: { id: slugify(id ?? home.title), author: auteur, icon, preview, home },
    problems: [...walk.problems, ...misplaced],
    importers: walk.importers,
    withholding: walk.withholding,
    unreadable: [...walk.unreadable, ...misplaced.map(({ file }) => file)],
  };
}
