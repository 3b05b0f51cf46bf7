import type { ViteUserConfig } from 'astro';
import { pagesOf } from '../../site/course.ts';
import { readCourse } from './read-course.ts';

const ID = 'virtual:ariane/course';

/** Hands the outline, and a loader for each page, to the site's routes. */
export function courseModule(folder: string, drafts: boolean): NonNullable<ViteUserConfig['plugins']>[number] {
  return {
    name: 'ariane:course',
    resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
    load(id) {
      if (id !== `\0${ID}`) return undefined;
      const { course } = readCourse(folder, { drafts });
      const loaders = pagesOf([course.home]).map(
        ({ slug, file }) => `[${JSON.stringify(slug)}, () => import(${JSON.stringify(file)})]`,
      );
      return `export const course = ${JSON.stringify(course)};\nexport const loaders = new Map([${loaders}]);`;
    },
  };
}
