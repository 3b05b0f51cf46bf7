import type { Root } from 'mdast';
import { quote } from '../../../core/french.ts';
import type { Lesson } from '../lesson.ts';
import { parse } from '../syntax/parse.ts';
import { element, rewrite } from '../tree.ts';
import { breakLetteredLines } from './lettered-lines.ts';
import { keepLostText } from './lost-text.ts';

/** Gives each `<Exemple>` the result of the source that it holds. */
export function expandExamples(root: Root, lesson: Lesson): void {
  rewrite(root, (node) => {
    if (node.type !== 'element' || node.kind !== 'ariane' || node.name !== 'Exemple') return node;
    const [source, ...others] = node.children;
    // With any other content, it is a worked example: an ordinary teaching block.
    if (source?.type !== 'fence' || !/^(mdx?|markdown)$/.test(source.language ?? '') || others.length > 0)
      return node;
    for (const { name, line } of node.attributes) {
      const found = `L’attribut ${quote(name)} est sans effet sur un <Exemple> qui montre sa source.`;
      lesson.complain(line, { found, fix: 'Retirez-le.' });
    }
    const result = parse(source.text, source.line, lesson);
    keepLostText(result, lesson);
    breakLetteredLines(result);
    // The headings of an example are not part of the page's outline.
    rewrite(result, (child) =>
      child.type === 'heading' ? element('p', { class: 'example-heading' }, child.children) : child,
    );
    const shown = element('div', { slot: 'source', class: 'example-source' }, [
      { ...source, language: 'mdx' },
    ]);
    return { ...node, children: [shown, ...result.children] };
  });
}
