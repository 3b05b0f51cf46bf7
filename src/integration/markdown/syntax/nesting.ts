import { InputError } from '../../../core/input-error.ts';
import type { Lesson } from '../lesson.ts';
import { figureTags } from '../tag-catalogue.ts';
import { deepest, type Cursor } from './cursor.ts';
import { Draft } from './draft.ts';
import { voidElements } from './html-names.ts';
import { identify } from './tags.ts';

/** Pairs opening and closing tags. After a fault it carries on, so that later faults are reported too. */
export class Nesting {
  /** The lesson's own draft, then one for each element that has content. */
  readonly drafts: Draft[];
  readonly #open: Draft[];
  readonly #malformed = new Set<string>();
  readonly #cursor: Cursor;
  readonly #lesson: Lesson;

  constructor(cursor: Cursor, lesson: Lesson) {
    this.#cursor = cursor;
    this.#lesson = lesson;
    this.drafts = [new Draft(cursor)];
    this.#open = [...this.drafts];
  }

  get current(): Draft {
    return this.#open.at(-1)!;
  }

  get inDrawing(): boolean {
    return this.#open.some(({ element }) => element?.name === 'svg' || element?.name === 'math');
  }

  open(draft: Draft): void {
    if (this.#open.length > deepest) {
      throw new InputError({
        found: `Plus de ${deepest} balises sont ouvertes à la fois.`,
        fix: 'Refermez chacune, ou écrivez \\< pour afficher le signe <.',
        line: this.#cursor.line,
      });
    }
    this.drafts.push(draft);
    this.#open.push(draft);
  }

  /** A malformed opening tag has had its message: its closing tag needs no other. */
  forgive(name: string): void {
    this.#malformed.add(name);
  }

  /** The draft that a closing tag ends; otherwise, whether the tag is a fault or mere text. */
  close(typed: string): Draft | 'stray' | 'text' {
    const known = identify(typed, this.#lesson);
    const name = known?.name ?? typed;
    const depth = this.#open.findLastIndex(({ element }) => element?.name === name);
    if (depth > 0) {
      this.#abandonAbove(depth);
      return this.#open.pop()!;
    }
    if (voidElements.has(name) || this.#malformed.has(name)) return 'stray';
    if (!known && !/^\p{Lu}/u.test(typed)) return 'text';
    const innermost = this.current.element;
    this.#lesson.complain(this.#cursor.line, {
      found: `</${typed}> ne referme aucune balise.`,
      expected: innermost && `</${innermost.name}>, pour la balise ouverte à la ligne ${innermost.line}.`,
      fix: innermost ? undefined : `Ajoutez <${typed}> plus haut, ou supprimez </${typed}>.`,
    });
    return 'stray';
  }

  finish(): void {
    this.#abandonAbove(0);
  }

  #abandonAbove(depth: number): void {
    for (const { element } of this.#open.splice(depth + 1)) {
      const { name, line } = element!;
      // An unknown tag already has its message.
      if (!identify(name, this.#lesson) && /^\p{Lu}/u.test(name)) continue;
      this.#lesson.complain(line, {
        found: `La balise <${name}> n’est jamais refermée.`,
        expected: `</${name}> après son contenu.`,
        fix:
          figureTags.has(name) || name === 'Resultat'
            ? `Si elle n’a pas de contenu, terminez-la par «\u00a0/>\u00a0»\u00a0: <${name} … />.`
            : `Ajoutez </${name}>, ou écrivez \\<${name}> pour afficher ce texte tel quel.`,
      });
    }
  }
}
