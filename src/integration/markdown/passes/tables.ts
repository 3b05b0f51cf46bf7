import type { Root } from 'mdast';
import { element, rewrite } from '../tree.ts';

/** A wide table scrolls on its own, by keyboard too, instead of widening the page. */
export function wrapTables(root: Root): void {
  rewrite(root, (node) =>
    node.type === 'table' || (node.type === 'element' && node.name === 'table')
      ? element('div', { class: 'table-scroll', tabindex: '0' }, [node])
      : node,
  );
}
