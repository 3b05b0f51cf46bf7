import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pagesOf } from '../../site/course.ts';
import type { LessonMarkdownOptions } from '../markdown/index.ts';
import { readFrontMatter } from './front-matter.ts';
import { readCourse, type CourseReading } from './read-course.ts';

/** What the Markdown pipeline asks about a course. A build reads the course once; `dev` follows its changes. */
export function lessonOptions(folder: string, dev: boolean): LessonMarkdownOptions {
  let reading: CourseReading | undefined;
  function read(): CourseReading {
    if (dev || !reading) reading = readCourse(folder, { drafts: dev });
    return reading;
  }
  return {
    contentDir: join(folder, 'content'),
    urlOf(file) {
      const page = pagesOf([read().course.home]).find((entry) => entry.file === resolve(file));
      return page && `/${page.slug}/`.replace('//', '/');
    },
    showsCorrections: (file) =>
      readFrontMatter(readFileSync(file, 'utf8')).settings.corrections ?? read().course.corrections,
  };
}
