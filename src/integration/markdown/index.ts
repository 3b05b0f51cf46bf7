import mdx from '@astrojs/mdx';
import type { AstroIntegration } from 'astro';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { withFinalSlash } from '../../core/final-slash.ts';
import { InputError } from '../../core/input-error.ts';
import { takeFindings } from '../../tags/problems.ts';
import { leanKatexFonts } from './katex-fonts.ts';
import type { Course } from './lesson.ts';
import { checkLinks } from './link-check.ts';
import { lessonProcessor } from './processor.ts';
import { formatReport } from './report.ts';
import { listTags } from './tag-catalogue.ts';
import { usesTags } from './uses-tags.ts';
import {
  explainMissingPackages,
  isInside,
  markdownAsMdx,
  skipMalformedHeaders,
  type IsLesson,
} from './vite-plugins.ts';

export interface LessonMarkdownOptions extends Omit<Course, 'base' | 'tags'> {
  /** The folder holds another site's pages: only those that use a tag are lessons. */
  isHosted?: boolean;
}

/** Compiles `.md` and `.mdx` lessons, and fails the build with one report of all their problems. */
export function lessonMarkdown(options: LessonMarkdownOptions): AstroIntegration[] {
  let base = '/';
  const tags = listTags();
  const isLesson: IsLesson = (file, read) =>
    (!options.isHosted && isInside(file, options.contentDir)) || usesTags(read(), tags);
  const hooks: AstroIntegration['hooks'] = {
    'astro:config:setup': ({ config, updateConfig }) => {
      const hasMdx = config.integrations.some(({ name }) => name === '@astrojs/mdx');
      // Assigned, because `updateConfig` would merge the two processors.
      config.markdown.processor = lessonProcessor(config.markdown.processor, isLesson, () => ({
        ...options,
        base,
        tags,
      }));
      updateConfig({
        integrations: hasMdx ? [] : [mdx()],
        vite: {
          plugins: [
            markdownAsMdx(isLesson),
            // Only a course checks its headers by itself.
            !options.isHosted && skipMalformedHeaders(options.contentDir),
            explainMissingPackages(options.contentDir),
            leanKatexFonts(),
          ],
        },
      });
    },
    'astro:config:done': ({ config }) => {
      base = withFinalSlash(config.base);
    },
    'astro:build:done': ({ dir }) => {
      const { problems, links } = takeFindings();
      const all = [...problems, ...checkLinks(links, fileURLToPath(dir), base)];
      if (all.length > 0) throw new InputError({ found: formatReport(all, dirname(options.contentDir)) });
    },
  };
  return [{ name: 'ariane:markdown', hooks }];
}
