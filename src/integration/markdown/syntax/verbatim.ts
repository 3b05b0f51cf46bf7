import { quote } from '../../../core/french.ts';
import type { Lesson } from '../lesson.ts';
import { dedent, unquote, type Cursor } from './cursor.ts';
import type { Token } from './token.ts';

export function readFence(cursor: Cursor, lesson: Lesson): Token | undefined {
  const opening = cursor.match(/(?:(`{3,})([^`\n]*)|(~{3,})([^~\n]*))(?:\n|$)/y);
  // After other words, only a language alone tells a block from a span of code.
  if (!opening || !(cursor.startsLine || /^[a-z]+\s*$/.test(opening[2] ?? ''))) return undefined;
  const marks = opening[1] ?? opening[3];
  const [, language, meta] = /^\s*\{?\.?([\p{L}][\w+#.-]*(?![\w=]))?\}?(.*)/u.exec(opening[2] ?? opening[4])!;
  const start = cursor.at + opening[0].length - 1;
  const closing = new RegExp(`\\n[ \\t${cursor.quotes ? '>' : ''}]*${marks}+(?=[ \\t]*(?:\\n|$|</))`, 'g');
  const close = cursor.match(closing, start);
  const body = unquote(cursor.text.slice(start, close?.index), cursor.quotes);
  // Another block opens within this one, whose own end was forgotten.
  if (!close || new RegExp(`\\n[ \\t]*${marks}[a-z]`).test(body)) {
    lesson.complain(cursor.line, {
      found: 'Ce bloc de code n’est jamais refermé.',
      fix: `Ajoutez ${marks} sur une ligne à part, après le code\u00a0; pour montrer un bloc dans un autre, ouvrez et fermez celui-ci par ${marks}${marks[0]}.`,
    });
    return { end: close ? close.index + close[0].length : cursor.text.length };
  }
  const text = dedent(body.split('\n').slice(1), cursor.at - cursor.lineStart).join('\n');
  const end = close.index + close[0].length;
  const line = cursor.line + 1;
  if (language === 'math') return { end, node: { type: 'formula', tex: text, display: true, line } };
  return { end, node: { type: 'fence', text, language, meta: meta.trim(), line } };
}

/** A pasted Python session, which Markdown would read as three nested quotations. */
export function readSession(cursor: Cursor): Token {
  const [text] = cursor.match(/.*(?:\n(?![ \t]*(?:\n|$|<\/|<correction\b)).*)*/iy)!;
  const node = { type: 'fence' as const, text, language: 'pycon', meta: '', line: cursor.line };
  return { end: cursor.at + text.length, node };
}

/** Like a session and a formula, it stops short of a correction, which it would publish. */
export function readCodeSpan(cursor: Cursor): Token | undefined {
  const span = cursor.match(
    /(`+)(?!`)((?:[^\n]|\n(?![ \t>]*(?:\n|```|[-*+#] |<correction\b)))*?[^`])\1(?!`)/iy,
  );
  if (!span) return undefined;
  const value = unquote(span[2], cursor.quotes)
    .replace(/\n[ \t]*/g, ' ')
    .replace(/^ (.+) $/, '$1');
  return { end: cursor.at + span[0].length, node: { type: 'inlineCode', value } };
}

export function readAutolink(cursor: Cursor): Token | undefined {
  const link = cursor.match(/<(?:((?:https?|ftp|mailto):[^\s<>]+)|([\w.+-]+@[\w-]+\.[\w.-]+))>/y);
  if (!link) return undefined;
  const url = link[1] ?? `mailto:${link[2]}`;
  const children = [{ type: 'text' as const, value: link[1] ?? link[2] }];
  return { end: cursor.at + link[0].length, node: { type: 'link', url, children } };
}

export function readComment(cursor: Cursor, lesson: Lesson): Token | undefined {
  const opening = cursor.match(/<!--|\{\s*\/\*/y);
  if (!opening) return undefined;
  const isHtml = opening[0] === '<!--';
  const close = cursor.match(isHtml ? /-->/g : /\*\/\s*\}/g);
  if (close) return { end: close.index + close[0].length };
  lesson.complain(cursor.line, {
    found: 'Ce commentaire n’est jamais refermé.',
    fix: `Terminez-le par ${quote(isHtml ? '-->' : '*/}')}.`,
  });
  return { end: cursor.text.length };
}

// Each pattern gives up at the next opening sign or blank line, which keeps the whole scan linear.
const displayFormulas = [
  /\$\$((?:\\[^]|[^\\$]|\$(?!\$))+)\$\$/y,
  /\\\[((?:\\[^[\]]|[^\\])+)\\\]/y,
  /(\\begin\{((?:align|alignat|equation|gather)\*?)\}(?:(?!\\begin\{(?:align|alignat|equation|gather)\*?\})[^])*?\\end\{\2\})/y,
];
const inlineFormulas = [
  /\$`([^`\n]+)`\$/y,
  /\\\(((?:\\[^()]|[^\\\n]|\n(?![ \t>]*\n))+)\\\)/y,
  /\$(?<!\d[ \u00a0\u202f]?\$(?=[\s.,;:)]))((?:\\text\{[^{}\n]*\}|\\(?!text\{[^{}\n]*\})[^]|[^\\$`\n]|\n(?![ \t>]*(?:\n|<[Cc]orrection\b)))+)\$(?<!\s\$(?=[\p{L}\d]))/uy,
];

/** Mathematics in any of TeX's delimiters. The dollars of prices and shell variables stay text. */
export function readFormula(cursor: Cursor, lesson: Lesson): Token | undefined {
  const { line } = cursor;
  for (const pattern of [...displayFormulas, ...inlineFormulas]) {
    const found = cursor.match(pattern);
    if (!found) continue;
    const end = cursor.at + found[0].length;
    const display = displayFormulas.includes(pattern);
    return { end, node: { type: 'formula', tex: unquote(found[1], cursor.quotes), display, line } };
  }
  const unclosed = cursor.match(/\$\$(?!\$)|\\[[(]|\$(?=\\[a-zA-Z])/y)?.[0];
  if (!unclosed) return undefined;
  const closing = unclosed.replace('[', ']').replace('(', ')');
  lesson.complain(line, {
    found: `La formule ouverte par ${quote(unclosed)} n’est jamais refermée.`,
    fix: `Terminez-la par ${quote(closing)}.`,
  });
  return { end: cursor.at + unclosed.length };
}
