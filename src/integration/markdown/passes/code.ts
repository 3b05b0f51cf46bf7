import type { Root, RootContent } from 'mdast';
import { counted, quote } from '../../../core/french.ts';
import { highlight } from '../highlight.ts';
import type { Lesson } from '../lesson.ts';
import { tagsFolder } from '../tag-catalogue.ts';
import { descendants, element, rewrite, type Fence } from '../tree.ts';

const titleOption = /\b(?:titre|title)=(?:"([^"]*)"|'([^']*)'|(\S+))/;
const marksOption = /\{([\d\s,-]+)\}|\b(?:lignes|hl_lines)=["']([\d\s,-]+)["']/;
/** Such as `A -- B`, which a line's end would cut into two other notations. */
const shortAndBreakable = /^(?=.*[ -]).{1,12}$/;

function markedLines({ meta, line }: Fence, count: number, lesson: Lesson): Set<number> {
  const option = marksOption.exec(meta.replace(titleOption, ''));
  const marked = new Set<number>();
  for (const [range, from, to = from] of (option?.[1] ?? option?.[2] ?? '').matchAll(
    /(\d+)(?: *- *(\d+))?/g,
  )) {
    if (+from >= 1 && +from <= +to && +to <= count) {
      for (let number = +from; number <= +to; number++) marked.add(number);
    } else {
      lesson.complain(line - 1, {
        found: `Impossible de surligner ${quote(range)}\u00a0: ce bloc de code a ${counted(count, 'ligne')}.`,
        expected: `des numéros de 1 à ${count}, comme {1} ou {1,3-4}.`,
      });
    }
  }
  return marked;
}

async function render(fence: Fence, lesson: Lesson): Promise<RootContent> {
  if (fence.language === 'mermaid') {
    lesson.complain(fence.line - 1, {
      found: 'Ariane ne dessine pas les diagrammes Mermaid.',
      fix: 'Écrivez <Graphe graphe="A -> B, B -> C" />\u00a0; pour montrer ce code, remplacez mermaid par text.',
    });
  }
  const lines = await highlight(fence.text, fence.language);
  const marked = markedLines(fence, lines.length, lesson);
  const html = lines.map((line, index) => (marked.has(index + 1) ? `<mark>${line}</mark>` : line)).join('\n');
  const title = titleOption.exec(fence.meta)?.slice(1).join('');
  return element(lesson.imported(`${tagsFolder}parts/CodeBlock.astro`), { html, title });
}

export async function renderCode(root: Root, lesson: Lesson): Promise<void> {
  const rendered = new Map<RootContent, RootContent>();
  for (const node of descendants(root)) {
    if (node.type === 'fence') rendered.set(node, await render(node, lesson));
    if (node.type === 'inlineCode' && shortAndBreakable.test(node.value))
      node.data = { hProperties: { class: 'unbroken' } };
  }
  rewrite(root, (node) => rendered.get(node) ?? node);
}
