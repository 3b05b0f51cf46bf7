import { quote } from '../../../core/french.ts';
import { givenNames, type Lesson } from '../lesson.ts';
import { countLines, type Cursor } from './cursor.ts';
import { declaredNames, freeNames, parseModule, readBraced } from './javascript.ts';
import type { Token } from './token.ts';

const statementStart =
  /import\s*(?:["']|\*\s*as\s|\{[\p{L}\d\s,_$]*\}\s*from\b|[\p{L}\d_$]+\s*(?:,\s*[{*]|from\s*["'“«.]))|export\s+(?:(?:const|let|var)\s|(?:async\s+)?function\b|class\s|default\s|(?:\{[^{}]*\}|\*)\s*from\b)/uy;

/** Bounds the work spent on each brace of the prose. */
const longestExpression = 4000;

/** An import or an export. A sentence that merely starts with one of these words is not. */
export function readStatement(cursor: Cursor, lesson: Lesson): Token | undefined {
  if (cursor.at !== cursor.lineStart || !cursor.match(statementStart)) return undefined;
  const rest = cursor.text.slice(cursor.at);
  for (const { index } of rest.matchAll(/\n(?![ \t]+\S|[.?:+|&])|$/g)) {
    const code = rest.slice(0, index);
    try {
      const program = parseModule(code);
      lesson.statements.set(cursor.line, { code, program });
      declaredNames(program).forEach((name) => lesson.names.add(name));
      return { end: cursor.at + index };
    } catch (error) {
      const { pos, message } = error as SyntaxError & { pos: number };
      const unfinished = pos >= code.length || /^Unterminated (template|comment|JSX)/.test(message);
      if (unfinished && index < rest.length) continue;
      lesson.complain(cursor.line + (unfinished ? 0 : countLines(code.slice(0, pos))), {
        found: `L’instruction ${quote(code.split('\n', 1)[0])} n’est pas du JavaScript correct.`,
        expected: `la forme ${quote('export const n = 8')} ou ${quote("import X from './X.svelte'")}.`,
        fix: 'Vérifiez les guillemets, les parenthèses et les accolades.',
      });
      return { end: cursor.at + (unfinished ? rest.search(/\n\n|$/) : index) };
    }
  }
  return undefined;
}

/** Braces are code only when they compute with the lesson's own names; otherwise they are a set. */
export function readExpression(cursor: Cursor, lesson: Lesson): Token | undefined {
  const space = cursor.match(/\{(['"]) \1\}/y);
  if (space) return { end: cursor.at + space[0].length, node: { type: 'text', value: ' ' } };

  const text = cursor.text.slice(cursor.at, cursor.at + longestExpression);
  const [opening] = /^\{[^{}]*/.exec(text)!;
  const mentionsName = opening.match(/[\p{L}_$][\p{L}\d_$]*/gu)?.some((word) => lesson.names.has(word));
  if (!mentionsName && !/^\{\s*(?:`[^`]*\$$|(?:\[|Array\b)[^]*=>)/.test(opening)) return undefined;

  const braced = readBraced(text);
  if (!braced) return undefined;
  const { code, expression, length } = braced;
  const listed = expression.type === 'ParenthesizedExpression' ? expression.expression : expression;
  const isSet =
    (listed.type === 'Identifier' && givenNames.includes(listed.name)) ||
    listed.type === 'SequenceExpression' ||
    listed.type === 'AssignmentExpression' ||
    (listed.type === 'BinaryExpression' && ['|', 'in'].includes(listed.operator));
  if (isSet || !freeNames(expression).every((name) => lesson.names.has(name) || name in globalThis)) {
    return undefined;
  }
  return { end: cursor.at + length, node: { type: 'expression', code, line: cursor.line } };
}
