import type { Nodes, Root } from 'mdast';
import { childrenOf, descendants, element } from '../tree.ts';

function isAnswer(node: Nodes): boolean {
  if (node.type !== 'element') return false;
  return (
    node.name === 'Correction' ||
    node.attributes.some(({ name, value }) => name === 'class' && /^quiz-(why|after)$/.test(String(value)))
  );
}

function callsOutsideAnswers(node: Nodes): string[] {
  if (node.type === 'footnoteReference') return [node.identifier];
  if (node.type === 'footnoteDefinition' || isAnswer(node)) return [];
  return childrenOf(node).flatMap(callsOutsideAnswers);
}

/** Notes gather at the foot of the page. Those that only answers call are marked, so as to give nothing away. */
export function markAnswerNotes(root: Root): void {
  const notes = descendants(root).filter((node) => node.type === 'footnoteDefinition');
  const called = new Set(callsOutsideAnswers(root));
  for (const identifier of called) {
    const text = notes.find((note) => note.identifier === identifier)?.children ?? [];
    text.flatMap(callsOutsideAnswers).forEach((nested) => called.add(nested));
  }
  for (const note of notes.filter(({ identifier }) => !called.has(identifier)))
    childrenOf(note).unshift({ ...element('div', { class: 'answer-note', hidden: true }), block: true });
}
