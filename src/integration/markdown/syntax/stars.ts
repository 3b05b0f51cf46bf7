import type { Cursor } from './cursor.ts';

/** Within a call, `f(*args)`, or after a type of C, `int **m`. */
const afterCode = /(?<=\p{L}\(|\b(?:int|char|void|bool|long|float|double|\w_t) )(?!\*+\w+\*)/uy;

const afterPunctuation = /(?<=[\p{L}\d)$][ \u00a0\u202f]?[:.!?])(?=\*+[\p{L}$])|(?<=[:.!?][ \u00a0\u202f])/uy;
/** The paragraph's next double star ends a word or its punctuation, unlike that of `10**-3`: it is the one that ends the bold. */
const endOfNextRun = /(?:[^*\n]|\n(?!\n)|\*(?!\*)){0,400}(?<![\s('’"«])\*\*(?![^\s.,;:])/y;

/** Tells the stars of `2*3*4` and `A*` from those of emphasis, by following the emphasis that is open. */
export class Stars {
  #open = 0;
  /** Where the word that opened the emphasis ends. */
  #wordEnd = 0;

  endParagraph(): void {
    this.#open = 0;
  }

  /** Ends the emphasis of `**Définition : **` and `**Note :**texte`, which Markdown would leave open. */
  closeAfterPunctuation(cursor: Cursor, length: number): boolean {
    // A lone star there is more often C's: `*p : *q`.
    const closes = length > 1 && this.#open === length && cursor.match(afterPunctuation) !== null;
    if (!closes || cursor.match(endOfNextRun, cursor.at + length)) return false;
    this.#close(length);
    return true;
  }

  /** How many stars, at the start of the run under the cursor, are plain text. */
  literal(cursor: Cursor, length: number): number {
    const { text, at } = cursor;
    const before = text.slice(Math.max(0, at - 2), at);
    const after = text[at + length] ?? ' ';
    const spaceBefore = /^$|\s$/.test(before);
    if (/\s/.test(after) && spaceBefore) return 0;
    if (/\s/.test(after) && this.#open === 0) return length;

    if (/[\p{L}\p{N})\]]$/u.test(before) && /[\p{L}\d([]/u.test(after)) {
      if (this.#open >= length && at < this.#wordEnd) return this.#close(length);
      const boldInWord = length === 2 && /^\p{L}{3}$/u.test(before + after);
      if (!boldInWord) return length;
      if (this.#open >= 2) return this.#close(2);
      return cursor.match(/\*\*\p{L}+\*\*/uy) ? this.#start(cursor, 2) : length;
    }
    // `COUNT(*)`, `|S|*|A|`, and the ends of comments in C and OCaml.
    const isSign = length === 1 && /^(\|\||\/\s|[\s(][)/,])$/.test(before.slice(-1) + after);
    if (isSign || cursor.match(afterCode)) return length;
    if (spaceBefore || /[(['’"«>—–/|:,;_~-]$/.test(before)) {
      if (this.#open === 0 || spaceBefore || /[\p{L}\d]/u.test(after)) return this.#start(cursor, length);
    }
    const endsWord = /[\p{L}\d]$/u.test(before);
    if (this.#open === 0) return length;
    if (endsWord && (length > this.#open || (length === 1 && this.#belongsToName(cursor)))) {
      this.#close(length - 1);
      return 1;
    }
    return this.#close(length);
  }

  /** In `*l’algorithme A* est rapide*`, the emphasis has a later end. */
  #belongsToName(cursor: Cursor): boolean {
    const laterEnd = /\*(?:[^*\n]|\n(?!\n)|(?<=\bA)\*){1,400}?(?<![\s('’"«]|\bA)\*(?![\p{L}\d(])/uy;
    return (
      this.#open === 2 || (cursor.match(/(?<=[A-Z]|\b[a-z])/y) !== null && cursor.match(laterEnd) !== null)
    );
  }

  #start(cursor: Cursor, length: number): number {
    this.#open += length;
    if (cursor.at >= this.#wordEnd) this.#wordEnd = cursor.at + cursor.match(/\S*/y)![0].length;
    return 0;
  }

  #close(length: number): number {
    this.#open = Math.max(0, this.#open - length);
    return 0;
  }
}
