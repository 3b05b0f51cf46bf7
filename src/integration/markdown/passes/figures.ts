import type { Root } from 'mdast';
import type { Lesson } from '../lesson.ts';
import { figureTags } from '../tag-catalogue.ts';
import { arianeTags, lineOf } from '../tree.ts';

/** Hands a figure its fenced blocks as text. It shows no other content, so any other is a fault. */
export function collectFences(root: Root, lesson: Lesson): void {
  for (const figure of arianeTags(root).filter(({ name }) => figureTags.has(name))) {
    const stray = figure.children.find((child) => child.type !== 'fence');
    if (stray) {
      lesson.complain(lineOf(stray), {
        found: `<${figure.name}> contient du texte hors d’un bloc de code.`,
        expected: 'seulement des blocs de code, entre deux lignes ```.',
        fix: `Entourez les données de \`\`\`, et placez les explications après </${figure.name}>.`,
      });
    }
    figure.fences = figure.children
      .filter((child) => child.type === 'fence')
      .map(({ text, language, line }) => ({ text, language, line }));
    figure.children = [];
  }
}
