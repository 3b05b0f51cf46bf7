import type { Cursor } from './cursor.ts';
import type { Token } from './token.ts';

const specialMethods =
  'init|new|del|main|name|doc|dict|class|slots|str|repr|eq|ne|lt|le|gt|ge|len|hash|bool|iter|next|call|' +
  'contains|[gsd]e[tl](?:item|attr)|r?add|r?sub|r?mul|neg';

/** How a text in bold or italics begins. */
const EMPHASISED = '(?:[(«“]\\s?)?[\\p{L}\\d$`]';

/** What Markdown would take for markup, and a teacher means as it is. */
const plainSigns = [
  /`+|\$+|~(?!~)|[<{\uE000\uE001]/y,
  new RegExp(`__(?:${specialMethods})__`, 'y'),
  // A blank to fill in, `d(A)=____`, unless it is a rule.
  /(?<![\p{L}\d_])(?!(?<=^[ \t>]*)[_ ]+$)_{4,}(?![\p{L}\d_])/muy,
  // Three signs make one too, unless they open or close an emphasis.
  new RegExp(
    String.raw`(?<![\p{L}\d_]|(?<![\p{L}\d])_${EMPHASISED}[^_]{0,200})(?!(?<=^[ \t>]*)[_ ]+$)___(?!_|${EMPHASISED})`,
    'muy',
  ),
  // The backslash of a set difference, `S\{u}`.
  /(?<=[\p{L}\d)}']|\b[A-Z] )\\(?=\{[^{}\\\n]*\})/uy,
  // A call on an item, `T[i](x)`, is no link.
  /\](?<=[\p{L}\d\])]\[[^[\]\n]{0,40}\])(?=\([^()/.#:\n]*\))/uy,
];

export function readPlainSign(cursor: Cursor): string | undefined {
  return plainSigns.map((pattern) => cursor.match(pattern)?.[0]).find(Boolean);
}

/** LaTeX's thin space after a number. Markdown would show `50\,000` as « 50,000 ». */
export function readThinSpace(cursor: Cursor): Token | undefined {
  if (!cursor.match(/(?<=[\d$)])\\,(?=\S)/y)) return undefined;
  return { end: cursor.at + 2, node: { type: 'text', value: '\u202f' } };
}
