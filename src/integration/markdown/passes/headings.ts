import Slugger from 'github-slugger';
import type { Heading, Nodes, Root } from 'mdast';
import { fold } from '../../../core/french.ts';
import type { Lesson } from '../lesson.ts';
import { arianeTags, attributeOf, childrenOf, descendants, type Expression } from '../tree.ts';

/** A heading in the page's outline. Its text may hold expressions, whose values come later. */
export interface OutlineEntry {
  depth: number;
  slug: string;
  parts: (string | Expression)[];
}

function partsOf(node: Nodes): OutlineEntry['parts'] {
  if (node.type === 'expression') return [node];
  return 'value' in node ? [node.value] : childrenOf(node).flatMap(partsOf);
}

/** Takes `{#ancre}` off the end of a heading. */
export function takeAnchor(heading: Heading): string | undefined {
  const last = heading.children.at(-1);
  const found = last?.type === 'text' && / ?\{#([\p{L}\d_-]+)\}$/u.exec(last.value);
  if (!found) return undefined;
  last.value = last.value.slice(0, found.index);
  return found[1];
}

/** Gives each heading an anchor that no tag has: `## Exercice 1` must not take that of the first exercise. */
export function anchorHeadings(root: Root, lesson: Lesson): void {
  const slugger = new Slugger();
  const folded = new Set<Nodes>();
  for (const tag of arianeTags(root)) {
    const id = attributeOf(tag, 'id')?.value;
    if (typeof id === 'string') slugger.slug(id);
    else if (tag.number) slugger.slug(`${fold(tag.name)}-${tag.number}`);
    if (['Preuve', 'Correction'].includes(tag.name)) descendants(tag).forEach((node) => folded.add(node));
  }
  for (const heading of descendants(root).filter((node) => node.type === 'heading')) {
    const anchor = takeAnchor(heading);
    const parts = partsOf(heading);
    const words = parts.filter((part) => typeof part === 'string').join('');
    const slug = slugger.slug(
      anchor ?? (/[\p{L}\d]/u.test(words) ? words.trim() : 'titre'),
      anchor !== undefined,
    );
    heading.data = { hProperties: { id: slug } };
    if (!folded.has(heading)) lesson.outline.push({ depth: heading.depth, slug, parts });
  }
}
