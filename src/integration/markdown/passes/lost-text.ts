import type { Root, RootContent } from 'mdast';
import { counted, quote } from '../../../core/french.ts';
import type { Lesson } from '../lesson.ts';
import { descendants, lineOf, rewrite } from '../tree.ts';

const barAdvice =
  'Dans une case, écrivez une barre verticale \\|, ou mettez-la dans une formule\u00a0: $|S|$.';

function holdsTableRule(node: RootContent): boolean {
  return node.type === 'text' && /\n\| *:?-{2,}:? *\|/.test(node.value);
}

/** Markdown drops three things without a word: extra cells, unused notes and lines that look like `[label]: address`. */
export function keepLostText(root: Root, lesson: Lesson): void {
  const nodes = descendants(root);
  const notes = new Set(
    nodes.filter((node) => node.type === 'footnoteReference').map((node) => node.identifier),
  );
  const labels = new Set(
    nodes.flatMap((node) =>
      node.type === 'linkReference' || node.type === 'imageReference' ? node.identifier : [],
    ),
  );
  rewrite(root, (node) => {
    if (node.type === 'footnoteDefinition' && !notes.delete(node.identifier)) {
      const mark = `[^${node.label}]`;
      lesson.complain(lineOf(node), {
        found: `La note ${quote(mark)} ne serait pas affichée\u00a0: rien ne l’appelle, ou elle est définie deux fois.`,
        fix: `Écrivez ${mark} dans le texte, et ne la définissez qu’une fois.`,
      });
    }
    if (node.type === 'paragraph' && node.children.some(holdsTableRule)) {
      lesson.complain(lineOf(node), {
        found: 'L’en-tête de ce tableau n’a pas autant de cases que la ligne de tirets qui le suit.',
        fix: barAdvice,
      });
    }
    if (node.type === 'table') {
      const columns = node.children[0].children.length;
      for (const row of node.children.filter(({ children }) => children.length > columns)) {
        lesson.complain(lineOf(row), {
          found: `Cette ligne du tableau a ${counted(row.children.length, 'case')}.`,
          expected: `${counted(columns, 'case')}, comme l’en-tête.`,
          fix: barAdvice,
        });
      }
    }
    if (node.type !== 'definition' || labels.has(node.identifier) || /^(https?:|#|\.*\/)/.test(node.url))
      return node;
    const value = `[${node.label}]: ${node.url}${node.title ? ` (${node.title})` : ''}`;
    return { type: 'paragraph', children: [{ type: 'text', value }] };
  });
}
