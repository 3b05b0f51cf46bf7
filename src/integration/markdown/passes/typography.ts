import type { Nodes, Root, Text } from 'mdast';
import { unbreakable } from '../../../core/french.ts';
import { childrenOf } from '../tree.ts';

/** Stands for code, a formula or a figure among the words. */
const object = '\uFFFC';
const containers = /^(emphasis|strong|delete|link|linkReference)$/;
const verbatimElements = /^(code|kbd|samp|tt|svg|math)$/;

// A prime, as in G' or A'B', follows a name that French never elides.
const apostrophes = /(?<=(?<![\p{L}'])[cdjlmnst]|\p{L}\p{Ll}|QU)'(?=[\p{L}\d\uFFFC"«])(?!\p{Lu}')/giu;
// The first choices match the strings of sets, lists, calls and assignments, which keep their quotes.
const quotations =
  /\{[^{}\n]*\}|\[[^[\]\n]*\]|[\p{L}\d]\([^()\n]*\)|= ?"[^"\n]*"|(?<=^|[\s(’—–])["“](?! *[,.)])([^"“”\0]+)["”](?![\p{L}\d*]|\.\p{Ll})/gu;

/** Keeps the length of the text, so that it can be dealt back to its nodes. */
function punctuate(text: string): string {
  return text
    .replace(apostrophes, (mark, at: number) => (isName(text, at) ? mark : '’'))
    .replace(quotations, (whole, quoted?: string) => (quoted === undefined ? whole : `«${quoted}»`));
}

/** `AB'C`, or `ST'u`: capitals before the mark, except in an elision. */
function isName(text: string, at: number): boolean {
  const before = text.slice(Math.max(0, at - 2), at);
  return /^\p{Lu}{2}$/u.test(before) && before !== 'QU';
}

function spaced(text: string): string {
  return unbreakable(
    text.replace(/«[ \n]?(?![\u00a0\u202f])/g, '« ').replace(/[ \n]?(?<![\u00a0\u202f])»/g, ' »'),
  );
}

/** The same typography for a plain text, such as a title. */
export function typeset(text: string): string {
  return spaced(punctuate(text));
}

function gather(node: Nodes, parts: (Text | string)[]): void {
  if (node.type === 'text') {
    parts.push(node);
    return;
  }
  const isAddress =
    node.type === 'link' &&
    node.children.some((child) => child.type === 'text' && node.url.endsWith(child.value));
  if (isAddress || !('children' in node) || (node.type === 'element' && verbatimElements.test(node.name))) {
    parts.push(node.type === 'break' ? '\n' : object);
    return;
  }
  const isInline = containers.test(node.type) || (node.type === 'element' && !node.block);
  if (!isInline) parts.push('\0\n');
  else if (node.children.length === 0) parts.push(object);
  for (const child of childrenOf(node)) gather(child, parts);
  if (!isInline) parts.push('\0\n');
}

/** French quotes, apostrophes and non-breaking spaces. A quotation may span emphasis and formulas. */
export function setTypography(root: Root): void {
  const parts: (Text | string)[] = [];
  gather(root, parts);
  const values = parts.map((part) => (typeof part === 'string' ? part : part.value));
  const text = punctuate(values.join(''));
  let at = 0;
  parts.forEach((part, index) => {
    const value = text.slice(at, (at += values[index].length));
    if (typeof part === 'string') return;
    part.value = spaced(value);
  });
}
