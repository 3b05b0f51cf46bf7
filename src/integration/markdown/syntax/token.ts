import type { RootContent } from 'mdast';
import type { Complaint } from '../../../core/input-error.ts';

/** A stretch of text, from the cursor to `end`, that Markdown must not read. A comment has no node. */
export interface Token {
  end: number;
  node?: RootContent;
  /** What is wrong with it, unless Markdown finds it in indented code. */
  refusal?: Complaint & { line: number };
}
