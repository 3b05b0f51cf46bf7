import { tagHighlighter, tags } from '@lezer/highlight';

/** The classes that listings and the editor share. */
export const PYTHON_STYLES = tagHighlighter([
  { tag: [tags.keyword, tags.bool, tags.null], class: 'keyword' },
  { tag: tags.string, class: 'string' },
  { tag: tags.number, class: 'number' },
  { tag: tags.comment, class: 'comment' },
]);
