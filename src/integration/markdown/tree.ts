import type { Node, Nodes, Parent, RootContent } from 'mdast';
import { fold } from '../../core/french.ts';
import type { FencedBlock } from '../../tags/tag-call.ts';

export interface Attribute {
  /** Empty for a spread, `{...values}`. */
  name: string;
  value: string | true | { code: string };
  line: number;
}

/** Any tag: Ariane's, HTML, or a component. */
export interface Element extends Parent {
  type: 'element';
  kind: 'ariane' | 'html' | 'component';
  name: string;
  attributes: Attribute[];
  line: number;
  /** Stands between paragraphs rather than within one. */
  block: boolean;
  fences?: FencedBlock[];
  referent?: Element;
  number?: number;
}

export interface Fence extends Node, FencedBlock {
  type: 'fence';
  /** What follows the language on the opening line. */
  meta: string;
}

export interface Formula extends Node {
  type: 'formula';
  tex: string;
  display: boolean;
  line: number;
}

export interface Expression extends Node {
  type: 'expression';
  code: string;
  line: number;
}

declare module 'mdast' {
  interface RootContentMap {
    element: Element;
    fence: Fence;
    formula: Formula;
    expression: Expression;
  }
}

/** An attribute of one of Ariane's tags, in any case and with any accents. */
export function attributeOf({ attributes }: Element, name: string): Attribute | undefined {
  return attributes.find((each) => fold(each.name) === name);
}

export function childrenOf(node: Nodes): RootContent[] {
  return 'children' in node ? node.children : [];
}

/** Every node below `parent`, in reading order. */
export function descendants(parent: Nodes, found: RootContent[] = []): RootContent[] {
  for (const child of childrenOf(parent)) {
    found.push(child);
    descendants(child, found);
  }
  return found;
}

export function arianeTags(parent: Nodes): Element[] {
  return descendants(parent).filter(
    (node): node is Element => node.type === 'element' && node.kind === 'ariane',
  );
}

/** Replaces each node below `parent`, innermost first. */
export function rewrite(parent: Nodes, replace: (node: RootContent) => RootContent | RootContent[]): void {
  if (!('children' in parent)) return;
  (parent as Parent).children = childrenOf(parent).flatMap((child) => {
    rewrite(child, replace);
    return replace(child);
  });
}

export function lineOf(node: Nodes): number {
  return 'line' in node ? node.line : (node.position?.start.line ?? 1);
}

/** An element that a pass adds. Names in lower case are HTML. */
export function element(
  name: string,
  values: Record<string, Attribute['value'] | undefined>,
  children: RootContent[] = [],
): Element {
  const attributes = Object.entries(values).flatMap(([key, value]) =>
    value === undefined ? [] : [{ name: key, value, line: 1 }],
  );
  const kind = /^[a-z]/.test(name) ? 'html' : 'component';
  return { type: 'element', kind, name, attributes, children, line: 1, block: false };
}
