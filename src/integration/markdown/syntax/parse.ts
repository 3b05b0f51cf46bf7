import type { Link, List, Nodes, Paragraph, Parent, Root, RootContent } from 'mdast';
import { markdownToMdast } from 'satteri';
import type { Lesson } from '../lesson.ts';
import { childrenOf, descendants, lineOf, rewrite } from '../tree.ts';
import { deepest, tooDeep } from './cursor.ts';
import { ownLine, placeholders, type Atom, type Draft } from './draft.ts';
import { isBlock, Scanner } from './scanner.ts';

const features = { gfm: true, frontmatter: false, math: false, smartPunctuation: false };
const separator = '\uE001\uE001';

function readMarkdown(markdown: string, lineAt: (index: number) => number): Root {
  const root = markdownToMdast(markdown, { features, position: true });
  return copy(root, markdown.split('\n'), lineAt) as Root;
}

/** Markdown would number `1959.` then `1968.` as 1959 and 1960. A list typed `1.`, `1.`, `1.` still counts itself. */
function typedNumbers({ children }: List, lines: string[]): number[] | undefined {
  const numbers = children.map((item) => Number(/\d+(?=[.)])/.exec(lines[lineOf(item) - 1])));
  const rises = numbers.every((number, i) => i === 0 || number > numbers[i - 1]);
  if (numbers[0] >= 100) return numbers;
  return rises && numbers.at(-1)! - numbers[0] >= numbers.length ? numbers : undefined;
}

/** Sätteri's nodes are lazy and read-only; the passes want plain ones, on the lesson's lines. */
function copy(node: Nodes, lines: string[], lineAt: (index: number) => number, depth: number = 0): Nodes {
  const start = { line: lineAt(lineOf(node) - 1), column: 1 };
  if (depth > deepest) throw tooDeep(start.line);
  const numbers = node.type === 'list' && node.ordered && typedNumbers(node, lines);
  const children = 'children' in node && {
    children: node.children.map((child, i) => {
      const copied = copy(child, lines, lineAt, depth + 1);
      return numbers ? { ...copied, data: { hProperties: { value: numbers[i] } } } : copied;
    }),
  };
  return { ...node, ...children, position: { start, end: start } } as Nodes;
}

function isBlank(node: RootContent): boolean {
  return node.type === 'text' && node.value.trim() === '';
}

/** A block typed in the middle of a paragraph cuts it in two. */
function splitParagraph(paragraph: Paragraph): RootContent[] {
  const parts: RootContent[] = [];
  let current: Paragraph | undefined;
  for (const child of paragraph.children) {
    if (isBlock(child)) {
      parts.push(child);
      current = undefined;
    } else if (current) current.children.push(child);
    else if (!isBlank(child)) {
      if (child.type === 'text') child.value = child.value.replace(/^[ \n]+/, '');
      parts.push((current = { ...paragraph, children: [child] }));
    }
  }
  return parts;
}

function expandText(value: string, atoms: Atom[]): RootContent[] {
  const nodes: RootContent[] = [];
  // An indented line continues its paragraph, where the mark of a heading is mere text.
  value
    .replaceAll(ownLine, '')
    .split(placeholders)
    .forEach((part, index) => {
      const node: RootContent | undefined =
        index % 2 ? atoms[Number(part)]?.node : { type: 'text', value: part };
      const last = nodes.at(-1);
      if (node?.type !== 'text') nodes.push(...(node ? [node] : []));
      else if (last?.type === 'text') last.value += node.value;
      else if (node.value) nodes.push({ ...node });
    });
  return nodes;
}

const isCorrection = ({ node }: Atom): boolean => node?.type === 'element' && node.name === 'Correction';

/** Markdown runs a bare address on to the next space, through any tag or comment. */
function cutBareLink(link: Link, atoms: Atom[]): [link: Link, rest: RootContent[]] {
  const [first] = link.children;
  const cut = [...link.url.matchAll(placeholders)].find(([, index]) => {
    const { node } = atoms[Number(index)];
    return !node || node.type === 'element';
  })?.index;
  if (cut === undefined || first?.type !== 'text' || !/^(https?:|www\.)/.test(first.value)) return [link, []];
  const url = link.url.slice(0, cut);
  const children = expandText(url.slice(url.indexOf(first.value.slice(0, 4))), atoms) as Link['children'];
  return [{ ...link, url, children }, expandText(link.url.slice(cut), atoms)];
}

/** Puts the atoms back: as nodes in text, as typed in addresses and indented code. */
function expand(parent: Nodes, atoms: Atom[]): void {
  const restore = (text: string): string => text.replace(placeholders, (_, index) => atoms[index].raw);
  rewrite(parent, (node) => {
    if (node.type === 'text') return expandText(node.value, atoms);
    if (node.type === 'html') return { type: 'text', value: restore(node.value) };
    if (node.type === 'paragraph') return splitParagraph(node);
    if (node.type === 'heading') {
      const [first, ...rest] = node.children as RootContent[];
      if (first?.type === 'text' && first.value === ownLine.at(-1)) return rest;
    }
    if (node.type === 'code') {
      const line = lineOf(node);
      const held = [...node.value.matchAll(placeholders)].map(([, index]) => atoms[Number(index)]);
      if (!node.value.includes(ownLine) && !held.some(isCorrection)) {
        for (const atom of held) delete atom.refusal;
        return { type: 'fence', text: restore(node.value), meta: '', line };
      }
      // Indented for the eye, not to make code.
      const root = readMarkdown(node.value.replace(/^[ \t]+(?=# \uE001)/gm, ''), (index) => line + index);
      expand(root, atoms);
      return root.children;
    }
    if (node.type === 'tableCell') {
      for (const code of descendants(node)) {
        if (code.type === 'inlineCode') code.value = code.value.replaceAll('\\|', '|');
      }
    }
    let rest: RootContent[] = [];
    if (node.type === 'link') [node, rest] = cutBareLink(node, atoms);
    if ('url' in node) node.url = restore(node.url);
    if ('title' in node) node.title &&= restore(node.title);
    if ('alt' in node) node.alt &&= restore(node.alt);
    return [node, ...rest];
  });
}

/** French keyboards slip a non-breaking space after `##` or `-`, and MkDocs needs none in `##Titre`. */
function respace(markdown: string): string {
  return markdown
    .replace(/^([ \t>]*(?:#{1,6}|[-+*]|\d{1,9}[.)]))[\u00a0\u202f]/gm, '$1 ')
    .replace(/^#{2,6}(?=\p{L})/gmu, '$& ');
}

const fileAddress =
  /\]\((?:[^()<>"\n]|\([^()<>\n]*\)){1,300}\.(?:png|jpe?g|gif|svg|webp|avif|mdx?|pdf|py|ipynb|txt|csv|zip|od[tsp]|(?<=\]\(\.\.?\/[^\]\n]{1,300})[a-z]\w{1,4})(?:#[^()<>\s]*)?\)/gi;

/** Markdown would print `![](Capture d’écran.png)` as it is, because of the space. */
function allowSpacesInAddresses(markdown: string, atoms: Atom[]): string {
  const space = (): string =>
    `\uE000${atoms.push({ raw: ' ', node: { type: 'text', value: ' ' } }) - 1}\uE001`;
  return markdown.replace(fileAddress, (typed) => typed.replace(/(?<!^\]\( *) /g, space));
}

/** All drafts are read as one document, so that footnotes and link definitions cross tags. */
function readDrafts(drafts: Draft[], atoms: Atom[]): Root[] {
  const lines = drafts.flatMap((draft) => [...draft.lines, 0, 0, 0]);
  const markdown = drafts
    .map((draft) => allowSpacesInAddresses(respace(draft.markdown), atoms))
    .join(`\n\n# ${separator}\n\n`);
  const roots: Root[] = [{ type: 'root', children: [] }];
  for (const node of readMarkdown(markdown, (index) => lines[index]).children) {
    const first = node.type === 'heading' ? node.children[0] : undefined;
    if (first?.type === 'text' && first.value === separator) roots.push({ type: 'root', children: [] });
    else roots.at(-1)!.children.push(node);
  }
  return roots;
}

export function parse(text: string, firstLine: number, lesson: Lesson): Root {
  const known = { names: lesson.names.size, problems: lesson.problems.length };
  let scanner = new Scanner(text, firstLine, lesson);
  if (lesson.names.size > known.names) {
    // A name may be used above the line that declares it.
    lesson.problems.length = known.problems;
    scanner = new Scanner(text, firstLine, lesson);
  }
  const { drafts } = scanner.nesting;
  const roots = readDrafts(drafts, scanner.atoms);
  drafts.forEach(({ element, isFlow }, index) => {
    const root: Parent = roots[index];
    if (!isFlow) {
      root.children = root.children.flatMap((node) =>
        node.type === 'paragraph' ? childrenOf(node) : [node],
      );
    }
    expand(roots[index], scanner.atoms);
    if (element) element.children = root.children;
  });
  for (const { refusal } of scanner.atoms) if (refusal) lesson.complain(refusal.line, refusal);
  return roots[0];
}
