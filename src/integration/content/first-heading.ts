import { markdownToMdast, type MdastNode } from 'satteri';

export interface Heading {
  text: string;
  depth: number;
}

function textOf(node: MdastNode): string {
  if ('children' in node) return node.children.map(textOf).join('');
  return 'value' in node ? String(node.value) : '';
}

export function firstHeading(body: string): Heading | undefined {
  const { children } = markdownToMdast(body, { features: { math: true } });
  const heading = children.find((node) => node.type === 'heading');
  return heading && { text: textOf(heading).trim(), depth: heading.depth };
}
