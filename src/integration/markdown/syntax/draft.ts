import type { Element } from '../tree.ts';
import { countLines, dedent, unquote, type Cursor } from './cursor.ts';
import { lineElements } from './html-names.ts';
import type { Token } from './token.ts';

/** Something that Markdown sees only as a placeholder: its index between two private-use characters. */
export interface Atom extends Omit<Token, 'end'> {
  raw: string;
}

export const placeholders = /\uE000(\d+)\uE001/g;

/** Heads an atom that has a line to itself: as a heading, it ends any paragraph, list or table before it. */
export const ownLine = '# \uE001';

/** The Markdown of the lesson, or of one element's content, with atoms in place of all the rest. */
export class Draft {
  readonly element: Element | undefined;
  /** Where the element starts in the source. */
  readonly start: number;
  readonly startsLine: boolean;
  /** The lesson line of each line of the draft. */
  readonly lines: number[];
  readonly #quotes: number;
  #text = '';

  constructor(cursor: Cursor, element?: Element, contentAt: number = cursor.at) {
    this.element = element;
    this.start = cursor.at;
    this.startsLine = cursor.startsLine;
    this.#quotes = element ? cursor.quotes : 0;
    this.lines = [cursor.line + countLines(cursor.text.slice(cursor.at, contentAt))];
  }

  /** `line` is the lesson line on which the text starts. */
  write(text: string, line: number): void {
    this.#text += text;
    for (let next = 1, count = countLines(text); next <= count; next++) this.lines.push(line + next);
  }

  /** Whether the content is paragraphs, as opposed to a run of words. */
  get isFlow(): boolean {
    if (!this.element || /\n[ \t]*\n/.test(this.#text)) return true;
    const { kind, name, block } = this.element;
    if (kind === 'ariane') return block;
    return block && !lineElements.has(name) && /^[ \t]*\n/.test(this.#text);
  }

  get markdown(): string {
    if (!this.element) return this.#text;
    const [first, ...rest] = unquote(this.#text, this.#quotes).split('\n');
    if (this.isFlow) return [first.trimStart(), ...dedent(rest)].join('\n');
    // Between two empty atoms, spaces at the edges survive and `1. mot` starts no list.
    return `\uE0000\uE001${[first, ...dedent(rest)].join('\n').replaceAll(ownLine, '')}\uE0000\uE001`;
  }
}
