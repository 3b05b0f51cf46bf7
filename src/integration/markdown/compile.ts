import type { Root } from 'mdast';
import { isInputError } from '../../core/input-error.ts';
import type { Lesson } from './lesson.ts';
import { renderCode } from './passes/code.ts';
import { withholdCorrections } from './passes/corrections.ts';
import { expandExamples } from './passes/examples.ts';
import { collectFences } from './passes/figures.ts';
import { resolveLinks } from './passes/links.ts';
import { renderFormulas } from './passes/maths.ts';
import { numberBlocks, resolveReferences } from './passes/references.ts';
import { wrapTables } from './passes/tables.ts';
import { expandTitles } from './passes/titles.ts';
import { setTypography } from './passes/typography.ts';
import { parse } from './syntax/parse.ts';

/** Each pass edits the tree in place, and complains to the lesson rather than throwing. */
const passes: ((root: Root, lesson: Lesson) => void | Promise<void>)[] = [
  withholdCorrections,
  expandExamples,
  expandTitles,
  collectFences,
  resolveReferences,
  numberBlocks,
  setTypography,
  resolveLinks,
  wrapTables,
  renderFormulas,
  renderCode,
];

/** `source` is the lesson's text, with its front matter blanked so that lines keep their numbers. */
export async function compile(source: string, lesson: Lesson): Promise<Root> {
  const text = source
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n')
    .normalize();
  try {
    const root = parse(text, 1, lesson);
    for (const pass of passes) await pass(root, lesson);
    return root;
  } catch (error) {
    if (!isInputError(error)) throw error;
    lesson.complain(error.complaint.line ?? 1, error.complaint);
    return { type: 'root', children: [] };
  }
}
