import type { RootContent } from 'mdast';
import type { Lesson } from '../lesson.ts';
import { Cursor } from './cursor.ts';
import { Draft, ownLine, type Atom } from './draft.ts';
import { readForeign } from './foreign.ts';
import { Nesting } from './nesting.ts';
import { readPlainSign, readThinSpace } from './plain.ts';
import { readExpression, readStatement } from './script.ts';
import { Stars } from './stars.ts';
import { readOpeningTag } from './tags.ts';
import type { Token } from './token.ts';
import { readAutolink, readCodeSpan, readComment, readFence, readFormula, readSession } from './verbatim.ts';

type Reader = (cursor: Cursor, lesson: Lesson) => Token | undefined;

const readersBySign: Record<string, Reader[] | undefined> = {
  '`': [readFence, readForeign, readCodeSpan],
  '~': [readFence],
  $: [readFormula],
  '\\': [readFormula, readForeign, readThinSpace],
  '<': [readComment, readAutolink],
  '{': [readComment, readForeign],
  '>': [readSession],
  i: [readStatement],
  e: [readStatement],
};

const signs = /[`~$\\<{}*\n\uE000\uE001]|^(?:import|export)\b|!!!|\?\?\?|:::|\[!|=== |--8|__\w|\]\(|^>>> /gm;
const markdownSigns = /\\[^\n\uE000\uE001]|~+|\]\(<[^<>\n]*>(?=[ )])|[^]/y;

export function isBlock(node: RootContent | undefined): boolean {
  return (
    node?.type === 'fence' ||
    (node?.type === 'element' && node.block) ||
    (node?.type === 'formula' && node.display)
  );
}

/** Reads a lesson once, from left to right, and sets aside all that is not plain Markdown. */
export class Scanner {
  readonly atoms: Atom[] = [{ raw: '' }];
  readonly nesting: Nesting;
  readonly #cursor: Cursor;
  readonly #lesson: Lesson;
  readonly #stars = new Stars();
  /** Plain braces open on this line: what they hold is part of a set, not code. */
  #braces = 0;

  constructor(text: string, firstLine: number, lesson: Lesson) {
    const cursor = (this.#cursor = new Cursor(text, firstLine));
    this.#lesson = lesson;
    this.nesting = new Nesting(cursor, lesson);
    while (cursor.at < text.length) {
      this.#copy(cursor.match(signs)?.index ?? text.length);
      if (cursor.at < text.length) this.#readSign(text[cursor.at]);
    }
    this.nesting.finish();
  }

  #readSign(sign: string): void {
    const cursor = this.#cursor;
    const readers: Reader[] = readersBySign[sign] ?? (cursor.startsLine ? [readForeign] : []);
    for (const read of readers) {
      const token = read(cursor, this.#lesson);
      if (token) return this.#setAside(token);
    }
    if (sign === '<' && (this.#open() || this.#close())) return;
    if (sign === '*') return this.#readStars();
    if (sign === '{') {
      const token = this.#braces === 0 && readExpression(cursor, this.#lesson);
      if (token) return this.#setAside(token);
      this.#braces++;
    }
    if (sign === '}' && this.#braces > 0) this.#braces--;
    if (sign === '\n') {
      this.#braces = 0;
      if (cursor.endsLine(cursor.at + 1)) this.#stars.endParagraph();
    }
    const plain = readPlainSign(cursor);
    if (plain) this.#keepAsText(plain);
    else this.#copy(cursor.at + cursor.match(markdownSigns)![0].length);
  }

  #readStars(): void {
    const cursor = this.#cursor;
    const [run] = cursor.match(/\*+/y)!;
    const end = cursor.at + run.length;
    if (this.#stars.closeAfterPunctuation(cursor, run.length)) {
      // Markdown takes a placeholder for a letter, after which stars may close.
      this.#setAside({ end: cursor.at });
    } else {
      const literal = this.#stars.literal(cursor, run.length);
      if (literal > 0) this.#keepAsText(run.slice(0, literal));
    }
    this.#copy(end);
  }

  #open(): boolean {
    const cursor = this.#cursor;
    const tag = readOpeningTag(cursor, this.#lesson, this.nesting.inDrawing);
    if (!tag) return false;
    if (tag.malformed) this.nesting.forgive(tag.element.name);
    if (tag.complete) {
      this.#setAside({ node: tag.element, end: tag.end });
      return true;
    }
    this.nesting.open(new Draft(cursor, tag.element, tag.end));
    cursor.advance(tag.end);
    if (tag.element.block) cursor.contentStart = tag.end + cursor.match(/[ \t]*/y)![0].length;
    return true;
  }

  #close(): boolean {
    const tag = this.#cursor.match(/<\/\s?(\p{L}[\p{L}\d_.:-]*)\s*>/uy);
    if (!tag) return false;
    const closed = this.nesting.close(tag[1]);
    const end = this.#cursor.at + tag[0].length;
    if (closed === 'text') return false;
    if (closed === 'stray') this.#setAside({ end });
    else this.#setAside({ node: closed.element, end }, closed.start, closed.startsLine);
    return true;
  }

  #keepAsText(value: string): void {
    this.#setAside({ end: this.#cursor.at + value.length, node: { type: 'text', value } });
  }

  #setAside(
    { node, end, refusal }: Token,
    start = this.#cursor.at,
    startsLine = this.#cursor.startsLine,
  ): void {
    const cursor = this.#cursor;
    const index = this.atoms.push({ node, refusal, raw: cursor.text.slice(start, end) }) - 1;
    const alone = isBlock(node) && startsLine && cursor.endsLine(end);
    this.nesting.current.write(`${alone ? ownLine : ''}\uE000${index}\uE001`, cursor.line);
    cursor.advance(end);
  }

  #copy(end: number): void {
    const cursor = this.#cursor;
    this.nesting.current.write(cursor.text.slice(cursor.at, end), cursor.line);
    cursor.advance(end);
  }
}
