import type { Nodes, Paragraph, PhrasingContent, Root } from 'mdast';
import { descendants } from '../tree.ts';

/** A capital with a full stop is more often a vertex that ends a sentence. */
const LETTERED_LINE = /^\(?([a-l](?=\.)|[a-lA-L](?=\)))[.)]\s/gm;
/** Other markers that Markdown does not know: Word's bullets, `1°`, `1/`, `ii)`. */
const MARKED_LINE = /^(?:[•–]|\d{1,2}°\)?|\d{1,2}\/|\(?(?:i{1,3}|iv|vi{0,3})\))\s/gm;

/** Its text, bold or not. A break that is typed reads as a tab, and anything else as one sign. */
function wordsOf(node: Nodes): string {
  if (node.type === 'text') return node.value;
  if (node.type === 'element' && node.name === 'br') return '\t';
  return node.type === 'strong' || node.type === 'emphasis' ? node.children.map(wordsOf).join('') : '\uFFFC';
}

/** Where a line ends before a question. A letter with no other near it in the alphabet is only a wrapped line. */
function breaksIn(text: string): Set<number> {
  const lines = [...text.matchAll(LETTERED_LINE)];
  const letters = new Set(lines.map(([, letter]) => letter.charCodeAt(0)));
  const inSeries = lines.filter(([, letter]) =>
    [-2, -1, 1, 2].some((by) => letters.has(letter.charCodeAt(0) + by)),
  );
  const marked = [...text.matchAll(MARKED_LINE)];
  const items = marked.length > 1 ? [...inSeries, ...marked] : inSeries;
  return new Set(items.map(({ index }) => index - 1).filter((end) => text[end - 1] !== '\t'));
}

function broken({ children }: Paragraph): PhrasingContent[] {
  const words = children.map(wordsOf);
  const breaks = breaksIn(words.join(''));
  let offset = 0;
  return children.flatMap((child, i): PhrasingContent[] => {
    const start = offset;
    offset += words[i].length;
    if (child.type !== 'text' || breaks.size === 0) return [child];
    const pieces: PhrasingContent[] = [];
    let from = 0;
    for (const { index } of child.value.matchAll(/\n/g)) {
      if (!breaks.has(start + index)) continue;
      pieces.push({ type: 'text', value: child.value.slice(from, index) }, { type: 'break' });
      from = index + 1;
    }
    return [...pieces, { type: 'text', value: child.value.slice(from) }];
  });
}

/** Markdown knows no list `a)`, `b)`, and would run an exercise's questions into one line. */
export function breakLetteredLines(root: Root): void {
  for (const node of descendants(root)) if (node.type === 'paragraph') node.children = broken(node);
}
