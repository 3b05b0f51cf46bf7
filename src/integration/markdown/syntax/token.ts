import type { RootContent } from 'mdast';

/** A stretch of text, from the cursor to `end`, that Markdown must not read. A comment has no node. */
export interface Token {
  end: number;
  node?: RootContent;
}
