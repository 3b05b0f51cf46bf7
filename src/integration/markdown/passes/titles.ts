import type { Root } from 'mdast';
import type { Lesson } from '../lesson.ts';
import { parse } from '../syntax/parse.ts';
import { teachingBlocks } from '../tag-catalogue.ts';
import { arianeTags, attributeOf, childrenOf, element, type Attribute } from '../tree.ts';

function titleContent({ value, line }: Attribute, lesson: Lesson): Root['children'] {
  if (value === true) return [];
  if (typeof value === 'object') return [{ type: 'expression', code: value.code, line }];
  // Within a span, `1. Rappels` starts no list.
  return parse(`<span>${value}</span>`, line, lesson).children.flatMap(childrenOf).flatMap(childrenOf);
}

/** A block's title is prose like any other, with formulas and code: it reaches the tag as a slot too. */
export function expandTitles(root: Root, lesson: Lesson): void {
  for (const tag of arianeTags(root).filter(({ name }) => teachingBlocks.has(name))) {
    const title = attributeOf(tag, 'titre');
    if (title)
      tag.children.unshift({
        ...element('Fragment', { slot: 'titre' }, titleContent(title, lesson)),
        block: true,
      });
  }
}
