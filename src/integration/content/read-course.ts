import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { quote, unbreakable } from '../../core/french.ts';
import type { Complaint } from '../../core/input-error.ts';
import { pagesOf, type Course, type Entry } from '../../site/course.ts';
import { LESSON_EXTENSION, readFileName, slugify } from './file-name.ts';
import { firstHeading } from './first-heading.ts';
import { readFrontMatter, type FrontMatter } from './front-matter.ts';

export interface FileComplaint extends Complaint {
  file: string;
}

export interface CourseReading {
  course: Course;
  complaints: FileComplaint[];
}

interface Walk {
  drafts: boolean;
  complaints: FileComplaint[];
  settings: Map<Entry, FrontMatter>;
}

const RESERVED_SLUGS = ['404', 'pagefind'];
const { compare } = new Intl.Collator('fr', { numeric: true });

function namedEntry(slug: string, words: string, number?: string): Entry {
  const title = words.replace(/[-_]+/g, ' ').replace(/^./, (initial) => initial.toUpperCase());
  return { slug, title, number, opensWithTitle: false, wide: false, draft: false, children: [] };
}

function readPage(named: Entry, file: string, walk: Walk): Entry {
  const { settings, body, complaints } = readFrontMatter(new TextDecoder().decode(readFileSync(file)));
  const heading = firstHeading(body);
  const title = settings.title ?? (heading?.text || named.title);
  const page: Entry = {
    ...named,
    file,
    title: unbreakable(title),
    opensWithTitle: heading?.depth === 1 && slugify(heading.text) === slugify(title),
    description: settings.description && unbreakable(settings.description),
    menu: settings.menu === 'true' ? title : settings.menu === 'false' ? undefined : settings.menu,
    wide: settings.large ?? false,
    draft: settings.brouillon ?? false,
  };
  walk.settings.set(page, settings);
  if (walk.drafts || !page.draft) walk.complaints.push(...complaints.map((fault) => ({ ...fault, file })));
  return page;
}

function readFolder(named: Entry, folder: string, walk: Walk): Entry {
  const paths = readdirSync(folder)
    .filter((name) => !/^[._~]/.test(name))
    .sort(compare)
    .map((name) => join(folder, name));
  const isFolder = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
  const isIndex = (path: string): boolean => !isFolder(path) && readFileName(basename(path)).segment === 'index';
  const sources = paths.filter((path) => isFolder(path) || LESSON_EXTENSION.test(path));
  const index = sources.find(isIndex);
  const entry = index ? readPage(named, index, walk) : named;
  if (entry.draft && !walk.drafts) return entry;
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

function addressComplaints(home: Entry, content: string): FileComplaint[] {
  const owners = new Map<string, string>();
  return pagesOf([home]).flatMap(({ slug, file }) => {
    const owner = owners.get(slug);
    owners.set(slug, owner ?? file);
    const address = quote(slug ? `/${slug}/` : '/');
    const fix = 'Renommez le fichier : le numéro, les accents et les majuscules ne comptent pas dans l’adresse.';
    if (owner) {
      return { file, fix, found: `L’adresse ${address} est déjà celle de ${quote(relative(content, owner))}.` };
    }
    if (RESERVED_SLUGS.includes(slug)) return { file, fix, found: `L’adresse ${address} est réservée.` };
    const sign = /[?#]/.exec(relative(content, file))?.[0];
    if (!sign) return [];
    const found = `Le nom du fichier ou de son dossier contient ${quote(sign)}.`;
    return { file, found, fix: 'Retirez ce signe du nom ; le titre de la leçon, lui, peut le garder.' };
  });
}

/** The outline of the course in `folder`, from file names, front matter and first headings. */
export function readCourse(folder: string, { drafts }: { drafts: boolean }): CourseReading {
  const content = join(folder, 'content');
  const walk: Walk = { drafts, complaints: [], settings: new Map() };
  const home = readFolder(namedEntry('', 'Cours'), content, walk);
  const { id, auteur, corrections = true } = walk.settings.get(home) ?? {};
  if (home.draft && !drafts) {
    const found = 'La page d’accueil est un brouillon : il n’y a rien à publier.';
    walk.complaints.push({ file: home.file!, found, fix: `Retirez ${quote('brouillon')} de son en-tête.` });
  }
  return {
    course: { id: slugify(id ?? home.title), author: auteur, corrections, home },
    complaints: [...walk.complaints, ...addressComplaints(home, content)],
  };
}
