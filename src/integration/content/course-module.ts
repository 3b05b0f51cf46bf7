import { globSync } from 'node:fs';
import { posix } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { pagesOf } from '../../site/course.ts';
import { packagePath } from '../package-path.ts';
import type { CourseSource } from './course-source.ts';

const ID = 'virtual:ariane/course';
export const COURSE_MODULE = `\0${ID}`;

const loaderOf = (file: string): string => `() => import(${JSON.stringify(file)})`;
/** Vite does not rewrite this import, and would take a bare Windows path for the name of a package. */
const unseenLoaderOf = (file: string): string =>
  `unseen(${JSON.stringify(posix.join('/@fs', normalizePath(file)))})`;

/**
 * To gather a page's styles, Astro's dev server compiles all that the page could import, which would be
 * every lesson. So it is shown the tags, and only those lessons that may import styles of their own.
 */
function devPreamble(): string {
  const tags = globSync('**/*.astro', { cwd: packagePath('src/tags') }).map((file) =>
    packagePath(`src/tags/${file}`),
  );
  return `const unseen = (file) => () => import(/* @vite-ignore */ file);
    export const tags = [${tags.map(loaderOf)}];`;
}

/** Hands the outline, its problems and a loader for each page to the site's routes. */
export function courseModule(source: CourseSource): Plugin {
  return {
    name: 'ariane:course',
    resolveId: { filter: { id: new RegExp(`^${ID}$`) }, handler: () => COURSE_MODULE },
    load: {
      filter: { id: new RegExp(`^${COURSE_MODULE}$`) },
      handler() {
        const isDev = this.environment.mode === 'dev';
        const { course, problems, unreadable, importers } = source.reading;
        const loader = (file = ''): string =>
          isDev && !importers.includes(file) ? unseenLoaderOf(file) : loaderOf(file);
        const loaders = pagesOf([course.home])
          .filter(({ file }) => !unreadable.includes(file))
          .map(({ slug, file }) => `[${JSON.stringify(slug)}, ${loader(file)}]`);
        return `${isDev ? devPreamble() : ''}
          export const { course, problems } = ${JSON.stringify({ course, problems })};
          export const loaders = new Map([${loaders}]);`;
      },
    },
  };
}
