import type { Root, RootContent } from 'mdast';
import type { Lesson } from '../lesson.ts';
import { declaredNames } from '../syntax/javascript.ts';
import { descendants, rewrite } from '../tree.ts';

function wordsOfCode(root: Root): Set<string> {
  const code = descendants(root).flatMap((node) => {
    if (node.type === 'expression') return [node.code];
    if (node.type !== 'element') return [];
    return [node.name, ...node.attributes.map(({ value }) => (typeof value === 'object' ? value.code : ''))];
  });
  return new Set(code.join(' ').split(/[^\p{L}\d_$]+/u));
}

/** Removes what only the corrections used: Vite would publish an imported image or island. */
function dropUnusedStatements(root: Root, lesson: Lesson): void {
  const used = wordsOfCode(root).add('components');
  const unused = new Map(lesson.statements);
  for (let size = -1; size !== unused.size;) {
    size = unused.size;
    for (const [line, { code, program }] of unused) {
      const names = declaredNames(program);
      if (names.length > 0 && !names.some((name) => used.has(name))) continue;
      unused.delete(line);
      code.split(/[^\p{L}\d_$]+/u).forEach((word) => used.add(word));
    }
  }
  for (const line of unused.keys()) lesson.statements.delete(line);
}

function dropUnusedDefinitions(root: Root): void {
  const used = new Set(
    descendants(root).flatMap((node) =>
      /Reference$/.test(node.type) && 'identifier' in node ? [node.identifier] : [],
    ),
  );
  rewrite(root, (node) =>
    (node.type === 'footnoteDefinition' || node.type === 'definition') && !used.has(node.identifier)
      ? []
      : node,
  );
}

/** Corrections go before anything is rendered, imported or indexed, so no built file can hold them. */
export function withholdCorrections(root: Root, lesson: Lesson): void {
  if (lesson.course.showsCorrections(lesson.file)) return;
  // A note or an address defined within a correction may serve the rest of the lesson.
  const definitionsIn = (node: RootContent): RootContent[] =>
    descendants(node).filter(({ type }) => type === 'footnoteDefinition' || type === 'definition');
  rewrite(root, (node) =>
    node.type === 'element' && node.name === 'Correction' ? definitionsIn(node) : node,
  );
  dropUnusedDefinitions(root);
  dropUnusedStatements(root, lesson);
}
