import { readFileSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { pagesOf } from '../../site/course.ts';
import type { LessonMarkdownOptions } from '../markdown/index.ts';
import { isInside } from '../markdown/vite-plugins.ts';
import type { CourseSource } from './course-source.ts';
import { readFrontMatter } from './front-matter.ts';

function ownChoice(file: string): boolean | undefined {
  return readFrontMatter(readFileSync(file, 'utf8')).settings.corrections;
}

/** What the Markdown pipeline asks about a course. */
export function courseOptions(source: CourseSource): LessonMarkdownOptions {
  const contentDir = join(source.folder, 'content');
  // The home page speaks for every file, even one imported from outside the folder.
  const isWithheld = (file: string): boolean =>
    source.reading.withholding.some((folder) => folder === contentDir || isInside(file, folder));
  return {
    contentDir,
    urlOf(file) {
      const path = resolve(file).normalize();
      const page = pagesOf([source.reading.course.home]).find((entry) => entry.file.normalize() === path);
      return page && `/${page.slug}/`.replace('//', '/');
    },
    showsCorrections: (file) => ownChoice(file) ?? !isWithheld(file),
    hasPolicy: true,
  };
}

/** The same, about an Astro site that takes only the tags. */
export function hostOptions(srcDir: string): LessonMarkdownOptions {
  const pages = join(srcDir, 'pages');
  return {
    contentDir: srcDir,
    urlOf(file) {
      if (!isInside(file, pages)) return undefined;
      return `/${relative(pages, file).replaceAll(sep, '/')}`.replace(/(\/index)?\.mdx?$/, '/');
    },
    showsCorrections: (file) => ownChoice(file) ?? true,
    isHosted: true,
  };
}
