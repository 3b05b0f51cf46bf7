import type { Root, RootContent, Text } from 'mdast';
import { childrenOf, descendants } from '../tree.ts';

const BEFORE_LETTER = /\n(?=[a-z]\)\s)/;

function broken({ value }: Text): RootContent[] {
  return value
    .split(BEFORE_LETTER)
    .flatMap((line, index): RootContent[] => [
      ...(index > 0 ? [{ type: 'break' } as const] : []),
      { type: 'text', value: line },
    ]);
}

/** Markdown knows no list `a)`, `b)`, and would run an exercise's questions into one line. */
export function breakLetteredLines(root: Root): void {
  for (const node of descendants(root)) {
    if (node.type !== 'paragraph') continue;
    if (childrenOf(node).some((child) => child.type === 'element' && child.name === 'br')) continue;
    const texts = node.children.map((child) => (child.type === 'text' ? child.value : '\uFFFC')).join('');
    if (/^a\)\s/m.test(texts) && /^b\)\s/m.test(texts))
      (node.children as RootContent[]) = node.children.flatMap((child) =>
        child.type === 'text' ? broken(child) : child,
      );
  }
}
