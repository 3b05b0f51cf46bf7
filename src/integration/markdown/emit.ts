import type { Root, RootContent } from 'mdast';
import type { MdxJsxAttributeUnion } from 'satteri';
import type { Lesson } from './lesson.ts';
import type { Statement } from './syntax/javascript.ts';
import { countLines } from './syntax/cursor.ts';
import { tagsFolder } from './tag-catalogue.ts';
import { element, rewrite, type Attribute, type Element } from './tree.ts';

const json = JSON.stringify;

/** Wraps an author's code, so that an exception is reported with its line. */
function guarded(code: string, line: number, lesson: Lesson, guard: string = '_evaluate'): string {
  const excerpt = code.replace(/\s+/g, ' ').slice(0, 80);
  return `${guard}(_problems, ${json({ file: lesson.file, line })}, ${json(excerpt)}, () => (${code}))`;
}

function valueCode({ value, line }: Attribute, lesson: Lesson): string {
  return typeof value === 'object' ? guarded(value.code, line, lesson) : json(value);
}

function callCode(tag: Element, lesson: Lesson): string {
  const { name, line, attributes, fences = [], number, referent } = tag;
  const lines = Object.fromEntries(attributes.map((attribute) => [attribute.name, attribute.line]));
  const known = json({ tag: name, origin: { file: lesson.file, line }, lines, blocks: fences, number });
  const values = attributes.map(
    (each) => `${each.name ? `[${json(each.name)}]: ` : '...'}${valueCode(each, lesson)}`,
  );
  return `{ ...${known}, attributes: { ${values.join(', ')} }, referent: ${referent && callCode(referent, lesson)} }`;
}

function codeAttribute(name: string, value: string): MdxJsxAttributeUnion {
  if (!name) return { type: 'mdxJsxExpressionAttribute', value: `...${value}` };
  return { type: 'mdxJsxAttribute', name, value: { type: 'mdxJsxAttributeValueExpression', value } };
}

function jsxAttribute(attribute: Attribute, lesson: Lesson): MdxJsxAttributeUnion {
  const { name, value } = attribute;
  if (value === true) return { type: 'mdxJsxAttribute', name, value: null };
  // Astro reads its directives from plain strings; JSX would fold the new lines of any other.
  if (typeof value === 'string' && !value.includes('\n')) return { type: 'mdxJsxAttribute', name, value };
  return codeAttribute(name, valueCode(attribute, lesson));
}

function jsxName({ kind, name }: Element, lesson: Lesson): string {
  if (kind === 'ariane') return lesson.imported(`${tagsFolder}${name}.astro`);
  // An unknown tag has had its message; JSX would look for a component of that name.
  return kind === 'html' && !/^[a-z][a-zA-Z\d-]*$/.test(name) ? 'span' : name;
}

function guardedComponent(node: Element, lesson: Lesson): RootContent {
  const origin = { code: json({ file: lesson.file, line: node.line }) };
  const guard = lesson.imported(`${tagsFolder}parts/Guard.astro`);
  return jsxElement(element(guard, { origin, component: node.name }, [jsxElement(node, lesson)]), lesson);
}

function jsxElement(node: Element, lesson: Lesson): RootContent {
  const isTag = node.kind === 'ariane';
  return {
    type: 'mdxJsxTextElement',
    name: jsxName(node, lesson),
    attributes: isTag
      ? [codeAttribute('call', callCode(node, lesson))]
      : node.attributes.map((attribute) => jsxAttribute(attribute, lesson)),
    children: node.children,
  } as RootContent;
}

function guardExports({ code, program }: Statement, line: number, lesson: Lesson): string {
  const values = program.body.flatMap((node) =>
    node.type === 'ExportNamedDeclaration' && node.declaration?.type === 'VariableDeclaration'
      ? node.declaration.declarations.flatMap(({ id, init }) =>
          init && id.type === 'Identifier' ? [init] : [],
        )
      : [],
  );
  return values.reduceRight((text, { start, end }) => {
    const value = code.slice(start, end);
    if (/\bawait\b/.test(value)) return text;
    return (
      text.slice(0, start) + guarded(value, line + countLines(code.slice(0, start)), lesson) + text.slice(end)
    );
  }, code);
}

/** Lets JavaScript use a tag like any component, with its attributes as properties. */
function scriptedTag(name: string, line: number, lesson: Lesson): string {
  const component = lesson.imported(`${tagsFolder}${name}.astro`);
  const call = json({ tag: name, origin: { file: lesson.file, line }, lines: {}, blocks: [] });
  return `export const ${name} = ({ children, ...attributes }) => <${component} call={{ ...${call}, attributes }}>{children}</${component}>;`;
}

function outlineCode(lesson: Lesson): string {
  const entries = lesson.outline.map(({ depth, slug, parts }) => {
    const values = parts.map((part) =>
      typeof part === 'string' ? json(part) : guarded(part.code, part.line, lesson),
    );
    return `{ ...${json({ depth, slug })}, text: [${values}].join('') }`;
  });
  return `export const _outline = (props = {}) => [${entries}];`;
}

/** Turns a lesson's tree into the MDX tree that Sätteri compiles. */
export function emit(root: Root, lesson: Lesson): Root {
  const findings = element(lesson.imported(`${tagsFolder}parts/Findings.astro`), {
    problems: { code: '_problems' },
    links: { code: json(lesson.links) },
  });
  root.children.unshift(findings);
  rewrite(root, (node) => {
    if (node.type === 'element') {
      const isAuthors = node.kind === 'component' && lesson.names.has(node.name.split('.')[0]);
      // A named slot must stay a direct child.
      const isGuarded = isAuthors && !node.attributes.some(({ name }) => name === 'slot');
      return isGuarded ? guardedComponent(node, lesson) : jsxElement(node, lesson);
    }
    if (node.type !== 'expression') return node;
    return { type: 'mdxTextExpression', value: guarded(node.code, node.line, lesson, '_display') };
  });
  const scripted = [...lesson.scriptedTags].map(([name, line]) => scriptedTag(name, line, lesson));
  const module = [
    `import { display as _display, evaluate as _evaluate } from ${json(`${tagsFolder}problems.ts`)};`,
    ...[...lesson.imports].map(([path, name]) => `import ${name} from ${json(path)};`),
    `export const _problems = ${json(lesson.problems)};`,
    outlineCode(lesson),
    ...scripted,
    ...[...lesson.statements].map(([line, statement]) => guardExports(statement, line, lesson)),
  ];
  root.children.unshift({ type: 'mdxjsEsm', value: module.join('\n') });
  return root;
}
