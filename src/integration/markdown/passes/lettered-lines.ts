import type { Nodes, Root, RootContent, Text } from 'mdast';
import { childrenOf, descendants } from '../tree.ts';

const BEFORE_LETTER = /\n(?=[a-z]\)\s)/;

/** Its text, bold or not, with one sign for anything else. */
function wordsOf(node: Nodes): string {
  if (node.type === 'text') return node.value;
  return node.type === 'strong' || node.type === 'emphasis' ? node.children.map(wordsOf).join('') : '\uFFFC';
}

function broken({ value }: Text, following: string): RootContent[] {
  const lines = value.split(BEFORE_LETTER);
  // The letter of `**b)**` is in the next node.
  if (value.endsWith('\n') && /^[a-z]\)\s/.test(following)) lines.push(lines.pop()!.slice(0, -1), '');
  return lines.flatMap((line, index): RootContent[] => [
    ...(index > 0 ? [{ type: 'break' } as const] : []),
    { type: 'text', value: line },
  ]);
}

/** Markdown knows no list `a)`, `b)`, and would run an exercise's questions into one line. */
export function breakLetteredLines(root: Root): void {
  for (const node of descendants(root)) {
    if (node.type !== 'paragraph') continue;
    if (childrenOf(node).some((child) => child.type === 'element' && child.name === 'br')) continue;
    const words = node.children.map(wordsOf);
    const text = words.join('');
    if (/^a\)\s/m.test(text) && /^b\)\s/m.test(text))
      (node.children as RootContent[]) = node.children.flatMap((child, index) =>
        child.type === 'text' ? broken(child, words.slice(index + 1, index + 3).join('')) : child,
      );
  }
}
