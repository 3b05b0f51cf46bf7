import { satteri } from '@astrojs/markdown-satteri';
import type { AstroConfig } from 'astro';
import type { Root } from 'mdast';
import type { Features, MdastPluginEntry } from 'satteri';
import { compile } from './compile.ts';
import { emit } from './emit.ts';
import { Lesson, type Course } from './lesson.ts';
import { lessonFile, type IsLesson } from './vite-plugins.ts';

type Processor = AstroConfig['markdown']['processor'];

const features: Features = {
  smartPunctuation: false,
  gfm: { footnotes: { label: 'Notes', backContent: '↑', backLabel: 'Revenir au texte' } },
};

function replaceDocument(tree: Root): MdastPluginEntry {
  return { name: 'ariane-lesson', before: (root, context) => context.replaceNode(root, tree) };
}

/** Compiles lessons, and leaves all other files to `host`. */
export function lessonProcessor(host: Processor, isLesson: IsLesson, currentCourse: () => Course): Processor {
  return {
    ...host,
    async createMdxRenderer(shared, options) {
      let hostRenderer: ReturnType<NonNullable<Processor['createMdxRenderer']>> | undefined;
      return {
        async process(source, id, frontmatter, ...rest) {
          // The source comes without its front matter.
          if (!isLesson(id, () => source) && !('corrections' in frontmatter)) {
            hostRenderer ??= host.createMdxRenderer!(shared, options);
            return (await hostRenderer).process(source, id, frontmatter, ...rest);
          }
          const lesson = new Lesson(lessonFile(id), currentCourse());
          const tree = emit(await compile(source, lesson), lesson);
          const processor = satteri({ features, mdastPlugins: [replaceDocument(tree)] });
          const renderer = await processor.createMdxRenderer!({ ...shared, syntaxHighlight: false }, options);
          const result = await renderer.process('', id, frontmatter, ...rest);
          // Astro's own outline would list the footnotes' heading, and show expressions as code.
          const code = result.code.replace(
            /^export function getHeadings\(.*$/m,
            'export const getHeadings = _outline;',
          );
          return { ...result, code };
        },
      };
    },
  };
}
