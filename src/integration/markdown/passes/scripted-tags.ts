import type { Root } from 'mdast';
import { fold } from '../../../core/french.ts';
import type { Lesson } from '../lesson.ts';
import { nodesOf, parseModule } from '../syntax/javascript.ts';
import { descendants } from '../tree.ts';

interface JsxOpening {
  name: { name?: string };
  attributes: { name?: { name: unknown } }[];
}

/** Finds the tags used within JavaScript, as in `{graines.map((g) => <Labyrinthe graine={g} />)}`. */
export function findScriptedTags(root: Root, lesson: Lesson): void {
  const expressions = descendants(root).filter((node) => node.type === 'expression');
  const programs = [
    ...[...lesson.statements].map(([line, { program }]) => ({ line, program })),
    ...expressions.map(({ line, code }) => ({ line, program: parseModule(`(${code})`) })),
  ];
  for (const { line, program } of programs) {
    const openings = nodesOf(program).filter(({ type }) => (type as string) === 'JSXOpeningElement');
    for (const {
      name: { name = '' },
      attributes,
    } of openings as unknown as JsxOpening[]) {
      if (!lesson.course.tags.includes(name) || lesson.names.has(name)) continue;
      if (!lesson.scriptedTags.has(name)) lesson.scriptedTags.set(name, line);
      // Hiding a correction and resolving an identifier both happen before any JavaScript runs.
      if (
        name === 'Correction' ||
        attributes.some((each) => /^(source|de)$/.test(fold(String(each.name?.name))))
      ) {
        lesson.complain(line, {
          found: `<${name}> ne peut pas s’écrire ainsi dans du JavaScript.`,
          fix: 'Placez les corrections, et les balises qui ont un attribut source ou de, directement dans le texte.',
        });
      }
    }
  }
}
