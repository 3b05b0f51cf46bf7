import { didYouMean } from '../../../core/suggest.ts';
import type { Lesson } from '../lesson.ts';
import { inlineTags, tagTyped } from '../tag-catalogue.ts';
import type { Element } from '../tree.ts';
import { readAttributeList, type AttributeList } from './attributes.ts';
import type { Cursor } from './cursor.ts';
import { openingFor } from './foreign.ts';
import { bareAttributes, blockElements, htmlElements, rawElements, voidElements } from './html-names.ts';

export interface OpeningTag {
  element: Element;
  end: number;
  /** Has no content to come. */
  complete: boolean;
  malformed?: true;
}

const tagStart = /<(\p{L}[\p{L}\d_]*(?:[.:-][\p{L}\d_]+)*)(?=[\s/>]|$)/uy;

export function identify(typed: string, lesson: Lesson): Pick<Element, 'kind' | 'name'> | undefined {
  if (typed === 'Fragment' || (/^\p{Lu}|\./u.test(typed) && lesson.names.has(typed.split('.')[0]))) {
    return { kind: 'component', name: typed };
  }
  const tag = tagTyped(typed, lesson.course.tags);
  if (tag) return { kind: 'ariane', name: tag };
  // `<A>` and `<B>` are more often vertices than markup, and `<Figure>` a guess at a tag.
  const name = /^[A-Z\d]{2,}$/.test(typed) ? typed.toLowerCase() : typed;
  return htmlElements.has(name) ? { kind: 'html', name } : undefined;
}

/** Tells `<Inconnu a="1" />` from `a<b et c>d`, `List<Integer>` and `<fichier>`. */
function looksLikeMarkup(cursor: Cursor, typed: string, isHtml: boolean, list: AttributeList): boolean {
  const { attributes, fault, selfClosing } = list;
  if (selfClosing && !fault) return true;
  const inWord = cursor.match(/(?<=[\p{L}\d)\]])/uy) !== null;
  if (attributes.some(({ value }) => value === true) && (isHtml || inWord)) {
    return (
      !fault &&
      attributes.every(({ name, value }) => value !== true || bareAttributes.has(name) || /[:-]/.test(name))
    );
  }
  // « La balise <img> » would leave a gap.
  if (attributes.length === 0 && /^(img|input|source|embed|track|area)$/.test(typed)) return false;
  // Left as text, a solution would be published.
  if (!fault && !inWord && /^(corrig[ée]|solution)$/.test(typed)) return true;
  const hasValue = attributes.some(({ value }) => value !== true);
  if (fault) return typed.length > 1 && !inWord && (hasValue || cursor.match(/<\S+ +[\p{L}-]+="/uy) !== null);
  return isHtml || hasValue || (!inWord && attributes.length === 0 && /^\p{Lu}./u.test(typed));
}

function complainOfUnknown(typed: string, line: number, lesson: Lesson): void {
  const { tags } = lesson.course;
  const equivalent = openingFor(typed);
  lesson.complain(line, {
    found: `La balise <${typed}> n’existe pas.`,
    expected: `${tags.map((name) => `<${name}>`).join(', ')}, du HTML ou un composant importé.`,
    fix:
      didYouMean(typed, [...tags, ...lesson.names]) ??
      (equivalent && `Utilisez ${equivalent}.`) ??
      `Pour afficher ce texte tel quel, écrivez \\<${typed}>.`,
  });
}

/** `inDrawing`: within SVG or MathML, where any name is an element. */
export function readOpeningTag(cursor: Cursor, lesson: Lesson, inDrawing: boolean): OpeningTag | undefined {
  const start = cursor.match(tagStart);
  if (!start) return undefined;
  const typed = start[1];
  const known =
    inDrawing && /^[a-z]/.test(typed) ? { kind: 'html' as const, name: typed } : identify(typed, lesson);
  const list = readAttributeList(cursor, cursor.at + start[0].length, known?.name ?? typed);
  const { kind, name } = known ?? { kind: 'html', name: typed };
  const certain = kind !== 'html' && /^\p{Lu}./u.test(typed);
  if (!certain && !looksLikeMarkup(cursor, typed, known !== undefined, list)) return undefined;

  if (list.fault) lesson.complain(list.fault.line!, list.fault);
  else if (!known && !/^[a-z]+-/.test(typed)) complainOfUnknown(typed, cursor.line, lesson);

  const block =
    kind === 'html'
      ? blockElements.has(name)
      : kind === 'ariane'
        ? !inlineTags.has(name)
        : cursor.startsLine && cursor.endsLine(list.end);
  const attributes = list.attributes;
  const element: Element = {
    type: 'element',
    kind,
    name,
    attributes,
    line: cursor.line,
    block,
    children: [],
  };
  if (list.fault)
    return {
      element: { ...element, kind: 'html', attributes: [] },
      end: list.end,
      complete: true,
      malformed: true,
    };

  const close =
    rawElements.has(name) && !list.selfClosing && cursor.match(new RegExp(`</${name}>`, 'gi'), list.end);
  if (close) {
    const content = cursor.text.slice(list.end, close.index);
    const template = /^\s*\{(`[^]*`)\}\s*$/.exec(content);
    attributes.push({
      name: 'set:html',
      value: template ? { code: template[1] } : content,
      line: cursor.line,
    });
    return { element, end: close.index + close[0].length, complete: true };
  }
  return {
    element,
    end: list.end,
    complete: list.selfClosing || (kind === 'html' && voidElements.has(name)),
  };
}
