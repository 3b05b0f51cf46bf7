import { InputError } from '../../../core/input-error.ts';

/** Indentation, quote marks and list markers: what Markdown reads before a line's own content. */
const margin = /(?=>>> )|(?:[ \t>]|(?:[-+*]|\d{1,9}[.)])[ \t])*/y;

export const deepest = 100;

export function tooDeep(line: number): InputError {
  return new InputError({
    found: `Plus de ${deepest} listes, citations ou mises en valeur sont imbriquées ici.`,
    fix: 'Pour afficher ces signes tels quels, mettez-les dans un bloc de code.',
    line,
  });
}

export function countLines(text: string): number {
  return text.split('\n').length - 1;
}

/** A place in a lesson's text, which only moves forward. */
export class Cursor {
  readonly text: string;
  at = 0;
  line: number;
  lineStart = 0;
  /** Where the line's own content begins. */
  contentStart = 0;
  /** How many block quotes hold this line. */
  quotes = 0;

  constructor(text: string, firstLine: number) {
    this.text = text;
    this.line = firstLine;
    this.#measureLine();
  }

  get startsLine(): boolean {
    return this.at === this.contentStart;
  }

  /** Tries a sticky pattern, without moving. */
  match(pattern: RegExp, at: number = this.at): RegExpExecArray | null {
    pattern.lastIndex = at;
    return pattern.exec(this.text);
  }

  endsLine(at: number): boolean {
    return this.match(/[ \t]*(?:\n|$)/y, at) !== null;
  }

  advance(end: number): void {
    const passed = this.text.slice(this.at, end);
    const newlines = countLines(passed);
    if (newlines > 0) {
      this.line += newlines;
      this.lineStart = this.at + passed.lastIndexOf('\n') + 1;
      this.#measureLine();
    }
    this.at = end;
  }

  #measureLine(): void {
    const [found] = this.match(margin, this.lineStart)!;
    this.contentStart = this.lineStart + found.length;
    this.quotes = found.split('>').length - 1;
  }
}

/** Removes, after the first line, the marks of the block quotes that hold a text. */
export function unquote(text: string, quotes: number): string {
  return quotes === 0 ? text : text.replace(new RegExp(`\\n(?:[ \\t]*> ?){1,${quotes}}`, 'g'), '\n');
}

/** Removes the indentation that all lines share, up to `most` characters. */
export function dedent(lines: string[], most: number = Infinity): string[] {
  const shared = lines
    .map((line) => line.search(/[^ \t]/))
    .reduce((least, indent) => (indent < 0 ? least : Math.min(least, indent)), most);
  return lines.map((line) => line.slice(shared));
}
