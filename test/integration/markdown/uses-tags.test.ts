import { expect, test } from 'vitest';
import { usesTags } from '../../../src/integration/markdown/uses-tags.ts';

test.each([
  ['<Graphe graphe="A-B" />', true],
  ['<Théorème>x</Théorème>', true],
  ['<Théorème>x</Théorème>'.normalize('NFD'), true],
  ['<graphe>\n```\nA-B\n```\n</graphe>', true],
  ['---\ncorrections: false\n---\nimport X from "./x.mdx"\n\n<X />', true],
  ['Un bloc commence par ```.\n\n<Graphe>\n```\nA-B\n```\n</Graphe>', true],
  ['~~~\n<Graphe />\n~~~', false],
  ['1. ```sh\n   npm i\n   ```\n\n<Graphe />', true],
  ['Write `<Graphe />`, or:\n\n```mdx\n<Graphe />\n```', false],
  ['import { Graphe } from "./own.js"\n\n<Graphe />', false],
  ['<GrapheMaison /> if a<b', false],
])('%j needs Ariane: %s', (source, needs) => {
  expect(usesTags(source, ['Graphe', 'Theoreme'])).toBe(needs);
});
