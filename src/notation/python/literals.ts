// Reads Python literals from their syntax tree. Nothing is ever run.
import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/python';
import { InputError } from '../../core/input-error.ts';
import { QUOTED, unquote } from '../names.ts';
import { excerpt, lineAt } from '../text.ts';
import { atomOf, isCollection, type Atom, type Value } from './value.ts';

const PUNCTUATION = new Set(['(', ')', '[', ']', '{', '}', ',', ':', ';', 'Comment']);
const COLLECTIONS = new Map<string, 'list' | 'tuple' | 'set'>([
  ['ArrayExpression', 'list'],
  ['TupleExpression', 'tuple'],
  ['SetExpression', 'set'],
]);
const CONSTANTS = new Map<string, Atom>([
  ...Object.entries({ true: true, false: false, none: null, null: null }),
  ...['inf', 'infini', 'infinity', 'infty', 'oo', '∞'].map((name): [string, Atom] => [name, Infinity]),
]);

interface Source {
  text: string;
  variables: Map<string, Value>;
  /** The number that the script has named infinity. */
  infinity?: { name: string; number: number };
  /** Nodes are met in order, so the line is counted as reading goes. */
  line: number;
  counted: number;
}

function childrenOf(node: SyntaxNode): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  for (let child = node.firstChild; child; child = child.nextSibling) {
    if (!PUNCTUATION.has(child.name)) children.push(child);
  }
  return children;
}

function notLiteral({ text }: Source, node: SyntaxNode): InputError {
  return new InputError({
    found: `${excerpt(text.slice(node.from, node.to).split('\n')[0])} n’est pas une valeur écrite en toutes lettres.`,
    expected:
      'des listes, des dictionnaires, des nombres et des chaînes\u00a0: ce Python est lu, pas exécuté.',
    fix: 'Affichez la valeur avec print, puis collez le résultat.',
    line: lineAt(text, node.from),
  });
}

function called(name: string, argument: Value | undefined, written: Omit<Value, 'kind'>): Value | undefined {
  if (name === 'float' && /^\+?inf(inity)?$/i.test(String(argument && atomOf(argument))))
    return { ...written, kind: 'atom', atom: Infinity };
  if (name === 'dict') return argument ? undefined : { ...written, kind: 'dict', entries: [] };
  if (!/^((frozen)?set|list|tuple|(\w+\.)?(array|matrix))$/.test(name)) return undefined;
  if (argument && !isCollection(argument)) return undefined;
  return { ...written, kind: name.endsWith('set') ? 'set' : 'list', items: argument?.items ?? [] };
}

function valueOf(source: Source, node: SyntaxNode): Value {
  for (; source.counted < node.from; source.counted++)
    if (source.text[source.counted] === '\n') source.line++;
  const text = source.text.slice(node.from, node.to);
  const { line } = source;
  const scalar = (atom: Atom): Value => ({ kind: 'atom', atom, text, line });
  const read = (nodes: SyntaxNode[]): Value[] => nodes.map((child) => valueOf(source, child));
  const kind = COLLECTIONS.get(node.name);
  if (kind) return { kind, items: read(childrenOf(node)), text, line };
  switch (node.name) {
    case 'Number': {
      const number = Number(text.replaceAll('_', ''));
      if (number === source.infinity?.number) {
        const { name } = source.infinity;
        const found = `${text} est la valeur de ${name}\u00a0: ce peut être un poids ou l’absence d’arête.`;
        throw new InputError({
          found,
          fix: `Écrivez ${name} pour chaque absence, et donnez-lui la valeur inf.`,
          line,
        });
      }
      if (Number.isFinite(number)) return scalar(number);
      break;
    }
    case 'String':
      if (/^(['"])(?!\1\1).*\1$/.test(text)) return scalar(unquote(text));
      break;
    case 'Boolean':
    case 'None':
    case 'VariableName': {
      const constant = CONSTANTS.get(text.toLowerCase());
      // A name that was never assigned is a vertex whose quotes were left out.
      return source.variables.get(text) ?? scalar(constant === undefined ? text : constant);
    }
    case 'MemberExpression':
      if (/^\w+\.inf$/i.test(text)) return scalar(Infinity);
      break;
    case 'ParenthesizedExpression':
      return valueOf(source, childrenOf(node)[0]);
    case 'UnaryExpression': {
      const operand = atomOf(valueOf(source, childrenOf(node)[1]));
      if (typeof operand === 'number' && /^[-+]/.test(text))
        return scalar(text[0] === '-' ? 0 - operand : operand);
      break;
    }
    case 'DictionaryExpression': {
      const parts = read(childrenOf(node));
      const entries = parts.flatMap((key, i): [Value, Value][] => (i % 2 === 0 ? [[key, parts[i + 1]]] : []));
      return { kind: 'dict', entries, text, line };
    }
    case 'CallExpression': {
      const [callee, list] = childrenOf(node);
      const given = childrenOf(list);
      const name = source.text.slice(callee.from, callee.to);
      const value = given.length <= 1 ? called(name, read(given)[0], { text, line }) : undefined;
      if (value) return value;
    }
  }
  throw notLiteral(source, node);
}

/** Straightens curly quotes and minus signs, and drops indentation, which no literal needs. */
function straightened(text: string): string {
  return text.replace(new RegExp(`#.*|${QUOTED}|^[ \\t]+|[−–]`, 'gmu'), (found) => {
    if (/^[#'"]/.test(found)) return found;
    if (found.trim() === '') return '';
    return found.length === 1 ? '-' : JSON.stringify(unquote(found));
  });
}

function syntaxError(text: string, offset: number): InputError {
  const line = lineAt(text, Math.min(offset, text.trimEnd().length));
  const near = text.slice(Math.max(0, offset - 25), offset + 20).replace(/\s+/g, ' ');
  return new InputError({
    found: `Ce Python est mal formé, vers ${excerpt(near)}.`,
    fix: 'Vérifiez les virgules, les guillemets, les crochets et les accolades\u00a0; un décimal s’écrit 2.5.',
    line,
  });
}

/** The containers that a script writes or assigns. */
export function readLiterals(script: string): Value[] {
  const text = straightened(script);
  const tree = parser.parse(text);
  tree.iterate({
    enter({ type, from }): void {
      if (type.isError) throw syntaxError(text, from);
    },
  });
  const source: Source = { text, variables: new Map(), line: 1, counted: 0 };
  const values: Value[] = [];
  const run = (statement: SyntaxNode): void => {
    const parts = childrenOf(statement).filter(({ name }) => name !== 'TypeDef');
    if (statement.name === 'StatementGroup') parts.forEach(run);
    else if (text.startsWith('print(', statement.from)) return;
    else if (statement.name === 'ExpressionStatement' && parts.length === 1)
      values.push(valueOf(source, parts[0]));
    else if (statement.name === 'AssignStatement' && parts.length === 3 && parts[0].name === 'VariableName') {
      const name = text.slice(parts[0].from, parts[0].to);
      // `INF = 999` stands for infinity, however the script spells it.
      if (CONSTANTS.get(name.toLowerCase()) === Infinity && !/^[[{]/.test(text[parts[2].from])) {
        const number = Number(text.slice(parts[2].from, parts[2].to));
        if (number > 0) source.infinity = { name, number };
        return;
      }
      const value = valueOf(source, parts[2]);
      source.variables.set(name, value);
      values.push(value);
    } else if (statement.name !== 'ImportStatement') throw notLiteral(source, statement);
  };
  childrenOf(tree.topNode).forEach(run);
  return [...new Set(values)].filter(({ kind }) => kind !== 'atom');
}
