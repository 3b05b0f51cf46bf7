import { fileURLToPath } from 'node:url';
import { compile } from '../../../src/integration/markdown/compile.ts';
import { Lesson } from '../../../src/integration/markdown/lesson.ts';
import { formatReport } from '../../../src/integration/markdown/report.ts';
import { figureTags, teachingBlocks } from '../../../src/integration/markdown/tag-catalogue.ts';
import { arianeTags } from '../../../src/integration/markdown/tree.ts';

const contentDir = fileURLToPath(new URL('.', import.meta.url));
const tags = [...figureTags, ...teachingBlocks, 'Etat', 'Resultat'];

/** A compact picture of a tree: text as it is, any other node as ‹name content›. */
function sketch(node, lesson) {
  if (node.type === 'text') return node.value;
  if (node.type === 'expression') return `‹js ${node.code}›`;
  const inner = node.value ?? node.children?.map((child) => sketch(child, lesson)).join('') ?? '';
  if (node.type === 'root') return inner;
  const attribute = (name) => node.attributes.find((each) => each.name === name)?.value;
  const part = [...lesson.imports].find(([, name]) => name === node.name)?.[0] ?? '';
  if (part.endsWith('Maths.astro')) return `‹${attribute('display') ? 'display' : 'maths'} ${inner}›`;
  if (part.endsWith('CodeBlock.astro')) return `‹code ${attribute('html')}›`;
  return `‹${node.type === 'paragraph' ? 'p' : (node.name ?? node.type)}${inner && ' '}${inner}›`;
}

export async function read(source, { corrections = true } = {}) {
  const course = {
    contentDir,
    base: '/cours/',
    tags,
    urlOf: () => undefined,
    showsCorrections: () => corrections,
  };
  const lesson = new Lesson(`${contentDir}leçon.mdx`, course);
  const root = await compile(source, lesson);
  const report = lesson.problems.length > 0 ? formatReport(lesson.problems, contentDir) : '';
  return { root, lesson, report, tags: arianeTags(root), sketch: sketch(root, lesson) };
}

/** The sketch of a lesson that must have no problem. */
export async function shown(source, options) {
  const { report, sketch } = await read(source, options);
  return report || sketch;
}
