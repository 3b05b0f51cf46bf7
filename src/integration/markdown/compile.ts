import type { Root } from 'mdast';
import { InputError, isInputError } from '../../core/input-error.ts';
import type { Lesson } from './lesson.ts';
import { markAnswerNotes } from './passes/answer-notes.ts';
import { renderCode } from './passes/code.ts';
import { withholdCorrections } from './passes/corrections.ts';
import { expandExamples } from './passes/examples.ts';
import { collectFences } from './passes/figures.ts';
import { anchorHeadings } from './passes/headings.ts';
import { checkImages } from './passes/images.ts';
import { checkStatements } from './passes/imports.ts';
import { breakLetteredLines } from './passes/lettered-lines.ts';
import { keepLostText } from './passes/lost-text.ts';
import { findScriptedTags } from './passes/scripted-tags.ts';
import { resolveLinks } from './passes/links.ts';
import { renderFormulas } from './passes/maths.ts';
import { checkPolicy } from './passes/policy.ts';
import { expandQuizzes } from './passes/quizzes.ts';
import { numberBlocks, resolveReferences } from './passes/references.ts';
import { wrapTables } from './passes/tables.ts';
import { expandTitles } from './passes/titles.ts';
import { setTypography } from './passes/typography.ts';
import { countLines } from './syntax/cursor.ts';
import { parse } from './syntax/parse.ts';

/** Each pass edits the tree in place, and complains to the lesson rather than throwing. */
const passes: ((root: Root, lesson: Lesson) => void | Promise<void>)[] = [
  keepLostText,
  breakLetteredLines,
  withholdCorrections,
  expandExamples,
  expandQuizzes,
  expandTitles,
  markAnswerNotes,
  checkStatements,
  findScriptedTags,
  collectFences,
  resolveReferences,
  numberBlocks,
  setTypography,
  resolveLinks,
  checkPolicy,
  wrapTables,
  renderFormulas,
  anchorHeadings,
  checkImages,
  renderCode,
];

function refuseOtherEncodings(text: string): void {
  const at = text.search(/[\uFFFD\0]/);
  if (at < 0) return;
  throw new InputError({
    found:
      'Cette ligne contient un caractère illisible\u00a0: le fichier n’est sans doute pas enregistré en UTF-8.',
    fix: 'Dans votre éditeur, choisissez «\u00a0Enregistrer sous\u00a0», puis l’encodage UTF-8.',
    line: 1 + countLines(text.slice(0, at)),
  });
}

/** `source` is the lesson's text, with its front matter blanked so that lines keep their numbers. */
export async function compile(source: string, lesson: Lesson): Promise<Root> {
  const text = source
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n')
    .normalize();
  try {
    refuseOtherEncodings(text);
    const root = parse(text, 1, lesson);
    for (const pass of passes) await pass(root, lesson);
    return root;
  } catch (error) {
    if (!isInputError(error)) throw error;
    lesson.complain(error.complaint.line ?? 1, error.complaint);
    return { type: 'root', children: [] };
  }
}
