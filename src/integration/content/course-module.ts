import type { Plugin } from 'vite';
import { pagesOf } from '../../site/course.ts';
import type { CourseSource } from './course-source.ts';

const ID = 'virtual:ariane/course';
export const COURSE_MODULE = `\0${ID}`;

/** Hands the outline, its problems and a loader for each page to the site's routes. */
export function courseModule(source: CourseSource): Plugin {
  return {
    name: 'ariane:course',
    resolveId: { filter: { id: new RegExp(`^${ID}$`) }, handler: () => COURSE_MODULE },
    load: {
      filter: { id: new RegExp(`^${COURSE_MODULE}$`) },
      handler() {
        const { course, problems, unreadable } = source.reading;
        const loaders = pagesOf([course.home])
          .filter(({ file }) => !unreadable.includes(file))
          .map(({ slug, file }) => `[${JSON.stringify(slug)}, () => import(${JSON.stringify(file)})]`);
        return `export const { course, problems } = ${JSON.stringify({ course, problems })};
          export const loaders = new Map([${loaders}]);`;
      },
    },
  };
}
