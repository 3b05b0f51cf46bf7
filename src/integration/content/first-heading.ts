import type { Nodes } from 'mdast';
import { isInputError } from '../../core/input-error.ts';
import { Lesson } from '../markdown/lesson.ts';
import { takeAnchor } from '../markdown/passes/headings.ts';
import { parse } from '../markdown/syntax/parse.ts';
import { listTags } from '../markdown/tag-catalogue.ts';
import { childrenOf } from '../markdown/tree.ts';

export interface Heading {
  text: string;
  depth: number;
}

function textOf(node: Nodes): string {
  if (node.type === 'formula') return node.tex;
  return 'value' in node ? node.value : childrenOf(node).map(textOf).join('');
}

/** Read as the lesson will be, so that `2*3*4` keeps its stars and a correction cannot name the page. */
export function firstHeading(body: string): Heading | undefined {
  const course = {
    contentDir: '',
    base: '/',
    tags: listTags(),
    urlOf: () => undefined,
    showsCorrections: () => true,
  };
  try {
    const { children } = parse(body.normalize(), 1, new Lesson('', course));
    const heading = children.find((node) => node.type === 'heading');
    if (!heading) return undefined;
    takeAnchor(heading);
    return { text: textOf(heading).trim(), depth: heading.depth };
  } catch (error) {
    // Compiling the lesson reports it.
    if (isInputError(error)) return undefined;
    throw error;
  }
}
