import { quote } from '../../../core/french.ts';
import type { Complaint } from '../../../core/input-error.ts';
import type { Attribute } from '../tree.ts';
import { countLines, unquote, type Cursor } from './cursor.ts';
import { nodesOf, readBraced } from './javascript.ts';

export interface AttributeList {
  attributes: Attribute[];
  /** After the closing `>`, or where the list stopped making sense. */
  end: number;
  selfClosing: boolean;
  fault?: Complaint;
}

interface Value {
  value: Attribute['value'];
  length: number;
}

const plainValues = [
  /"([^"]*)"/y,
  /'([^']*)'/y,
  /[“”„]([^“”„"]*)[“”"]/y,
  /[‘’]([^‘’]*)[‘’]/y,
  /«\s?([^«»]*?)\s?»/y,
  /((?:[^\s"'“”«‘{<>/]|\/(?!>)|(?<=-)>(?=[\p{L}\d]))+)/uy,
];

function readCode(text: string): Value | undefined {
  const braced = readBraced(text);
  if (braced) {
    // JavaScript would read the Python pair `(1, 4)` as 4, and knows no `None`.
    const isPython = nodesOf(braced.expression).some(
      (node) =>
        node.type === 'SequenceExpression' ||
        (node.type === 'Identifier' && /^(None|True|False|inf)$/.test(node.name)),
    );
    const { code, length } = braced;
    return { value: isPython ? code : { code }, length };
  }
  const dictionary = /^\{\{?\s*[^\s:{}][^:{}\n]*:[^<>=]*\}(?=\s*(?:\/?>|[\p{L}-]+[\s=/>]))/u.exec(text)?.[0];
  if (!dictionary) return undefined;
  return {
    value: dictionary.startsWith('{{') ? dictionary.slice(1, -1) : dictionary,
    length: dictionary.length,
  };
}

function readValue(cursor: Cursor, at: number): Value | undefined {
  if (cursor.text[at] === '{') return readCode(cursor.text.slice(at));
  for (const pattern of plainValues) {
    const found = cursor.match(pattern, at);
    // A value that runs into another attribute has lost its closing quote.
    if (found && !/\p{L}=$|\/>\s*\n/u.test(found[1].includes('?') ? '' : found[1])) {
      return { value: unquote(found[1], cursor.quotes), length: found[0].length };
    }
  }
  return undefined;
}

/** Reads what follows a tag's name. Values come out exactly as typed, whatever quotes surround them. */
export function readAttributeList(cursor: Cursor, from: number, tag: string): AttributeList {
  const attributes: Attribute[] = [];
  let { line } = cursor;
  let end = from;
  const pass = (length: number): void => {
    line += countLines(cursor.text.slice(end, (end += length)));
  };
  const fail = (fault: Complaint): AttributeList => ({
    attributes,
    end,
    selfClosing: true,
    fault: { ...fault, line },
  });

  for (;;) {
    const close = cursor.match(/\s*(\/ ?)?>/y, end);
    if (close) return { attributes, end: end + close[0].length, selfClosing: close[1] !== undefined };
    const next = cursor.match(
      /([^\S\n]*(?:\n\s*)?)(?:(\{\s*\.\.\.)|([\p{L}_][\p{L}\d_-]*(?::\p{L}[\p{L}\d_-]*)?)(\s*=\s*)?)/uy,
      end,
    );
    if (!next || (!next[4] && /\n\s*\n/.test(next[1]))) {
      const stray = cursor.match(/[^\S\n]*([^\s<]{1,20})/y, end)?.[1];
      return fail({
        found: stray
          ? `${quote(stray)} n’a pas sa place dans la balise <${tag}>.`
          : `La balise <${tag} n’est pas terminée.`,
        expected: `des attributs de la forme nom="valeur", séparés par des espaces, puis ${quote('>')} ou ${quote('/>')}.`,
      });
    }
    const [whole, gap, spread, name = '', equals] = next;
    pass(gap.length);
    const attribute: Attribute = { name, value: true, line };
    pass(whole.length - gap.length - (spread ? 1 : 0));
    if (equals || spread) {
      const read = spread ? readCode(`{${cursor.text.slice(end + 1)}`) : readValue(cursor, end);
      if (!read) {
        return fail({
          found: `La valeur de l’attribut ${quote(name || '...')} de <${tag}> est mal écrite ou n’est pas refermée.`,
          expected: `${name || 'nom'}="valeur", entre deux guillemets droits.`,
        });
      }
      attribute.value = read.value;
      pass(read.length);
    }
    attributes.push(attribute);
  }
}
