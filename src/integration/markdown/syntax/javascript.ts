import { Parser, type AnyNode, type Options, type Program } from 'acorn';
import jsx from 'acorn-jsx';

const parser = Parser.extend(jsx());
const options: Options = { ecmaVersion: 'latest', sourceType: 'module' };

/** One or more imports and exports. */
export interface Statement {
  code: string;
  program: Program;
}

export function parseModule(code: string): Program {
  return parser.parse(code, options);
}

export function nodesOf(value: unknown, found: AnyNode[] = []): AnyNode[] {
  if (typeof value !== 'object' || value === null) return found;
  if ('type' in value) found.push(value as AnyNode);
  for (const child of Object.values(value)) nodesOf(child, found);
  return found;
}

function identifiers(value: unknown): string[] {
  return nodesOf(value).flatMap((node) => (node.type === 'Identifier' ? [node.name] : []));
}

export function declaredNames({ body }: Program): string[] {
  return body.flatMap((node) => {
    if (node.type === 'ImportDeclaration') return node.specifiers.map(({ local }) => local.name);
    if (node.type !== 'ExportNamedDeclaration' || !node.declaration) return [];
    const { declaration } = node;
    if (declaration.type !== 'VariableDeclaration') return [declaration.id.name];
    return identifiers(declaration.declarations.map(({ id }) => id));
  });
}

/** The names that an expression takes from its surroundings. */
export function freeNames(expression: AnyNode): string[] {
  const nodes = nodesOf(expression);
  const properties = new Set<AnyNode>();
  const bound = new Set<string>();
  for (const node of nodes) {
    if (node.type === 'MemberExpression' && !node.computed) properties.add(node.property);
    if (node.type === 'Property' && !node.computed && !node.shorthand) properties.add(node.key);
    if ('params' in node) identifiers(node.params).forEach((name) => bound.add(name));
    if (node.type === 'VariableDeclarator') identifiers(node.id).forEach((name) => bound.add(name));
  }
  return nodes.flatMap((node) =>
    node.type === 'Identifier' && !properties.has(node) && !bound.has(node.name) ? [node.name] : [],
  );
}

export interface Braced {
  code: string;
  expression: AnyNode;
  /** With the braces. */
  length: number;
}

/** Reads `{expression}` at the start of a text, if it is JavaScript. */
export function readBraced(text: string): Braced | undefined {
  // Spares the parser a long run of opening braces.
  if (!/^(?:\{[^{}]*){1,20}\}/.test(text)) return undefined;
  try {
    const expression = parser.parseExpressionAt(text, 1, { ...options, preserveParens: true });
    const close = /^\s*\}/.exec(text.slice(expression.end));
    if (!close) return undefined;
    const code = text.slice(expression.start, expression.end);
    return { code, expression, length: expression.end + close[0].length };
  } catch {
    return undefined;
  }
}
