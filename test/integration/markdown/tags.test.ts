import { expect, test } from 'vitest';
import { read, shown } from './reading.ts';

const valuesOf = (tag) => Object.fromEntries(tag.attributes.map(({ name, value }) => [name, value]));

test.each([
  ['a <Definition>b\n\nc</Definition> d', '‹p a ›‹Definition ‹p b›‹p c››‹p d›'],
  [
    'import X from "./reading.ts"\n\n<X client:load />\n<X client:idle>a</X> i<X et j>0',
    '‹X›‹p ‹X a› i<X et j>0›',
  ],
  ['<théorème>a</Theoreme>', '‹Theoreme ‹p a››'],
  [
    '<Exercice>\n    - a\n    - b\n</Exercice>\n2. c',
    '‹Exercice ‹list ‹listItem ‹p a››‹listItem ‹p b››››‹list ‹listItem ‹p c›››',
  ],
  ['- a\n<Grille />', '‹list ‹listItem ‹p a›››‹Grille›'],
  ['- a\n  <Grille />', '‹list ‹listItem ‹p a›‹Grille›››'],
  ['> <Preuve>\n> a\n>\n> b\n> </Preuve>', '‹blockquote ‹Preuve ‹p a›‹p b›››'],
  ['<Preuve>a[^1]</Preuve>\n\n[^1]: b', '‹Preuve ‹p a‹footnoteReference›››‹footnoteDefinition ‹p b››'],
  ['<Preuve titre="1. $x$">a</Preuve>', '‹Preuve ‹Fragment 1. ‹maths x››‹p a››'],
  [
    '<Exemple>\n```mdx\n<Grille />\n```\n</Exemple>',
    expect.stringMatching(/^‹Exemple ‹div ‹code .*Grille.*››‹Grille››$/),
  ],
])('%j', async (source, expected) => {
  expect(await shown(source)).toEqual(expected);
});

test('attribute values arrive as typed, with their lines', async () => {
  const { tags, report } = await read(
    `\n<Parcours graphe="A -> B : 4\n\n  B--C'" lignes=10 oriente\n départ=“A” titre=« Un "mot" » algo='A*' n={1 + 1}\n g={[[(1,4)],[]]} d={'A': ['B']} p=0.5/>`,
  );
  expect(report).toBe('');
  expect(valuesOf(tags[0])).toEqual({
    graphe: "A -> B : 4\n\n  B--C'",
    lignes: '10',
    oriente: true,
    départ: 'A',
    titre: 'Un "mot"',
    algo: 'A*',
    n: { code: '1 + 1' },
    g: '[[(1,4)],[]]',
    d: "{'A': ['B']}",
    p: '0.5',
  });
  expect(tags[0].attributes.map(({ line }) => line)).toEqual([2, 4, 4, 5, 5, 5, 5, 6, 6, 6]);
});

test.each([
  ['<Python>\n  ```python\n  if a:\n      b\n  ```\n</Python>', 3],
  ['<Python>\n\n      ```python\n      if a:\n          b\n      ```\n</Python>', 4],
  ['<Python>```python\nif a:\n    b\n```</Python>', 2],
])('a figure gets its fenced block: %j', async (source, line) => {
  const { tags, report } = await read(source);
  expect(report).toBe('');
  expect(tags[0]).toMatchObject({
    children: [],
    fences: [{ text: 'if a:\n    b', language: 'python', line }],
  });
});

test('references run forward and in chains', async () => {
  const { tags } = await read('<Resultat de="b" />\n\n<Parcours id="b" source="a" />\n<Graphe id="a" />');
  expect(tags[0].referent).toBe(tags[1]);
  expect(tags[1].referent).toBe(tags[2]);
});

test('each kind of block has its own count, and headings leave it its anchor', async () => {
  const { tags, lesson } = await read(
    '## Exercice 1\n<Exercice/>\n<Definition/>\n<Exercice/>\n## Fin ? {#fin}\n## Pile ou file ?',
  );
  expect(tags.map(({ number }) => number)).toEqual([1, 1, 2]);
  expect(lesson.outline.map(({ slug }) => slug)).toEqual(['exercice-1-1', 'fin', 'pile-ou-file']);
});

test('withheld corrections take their notes and definitions with them', async () => {
  const source =
    'export const a = 1;\nexport const b = a;\nexport const c = 2;\n\n{c}<Correction>{b}[^1]</Correction>\n\n[^1]: x';
  const { sketch, lesson } = await read(source, { corrections: false });
  expect(sketch).toBe('‹p ‹js c››');
  expect([...lesson.statements.keys()]).toEqual([3]);
});

test('the wording of errors', async () => {
  const sources = [
    '<Definition>\na',
    'a\n\n<div>\nb',
    '<Parcours algo="x">\n\nTexte',
    '<Exercice>\n<Correction>\na\n</Exercice>',
    'a</Preuve>',
    '<Parcour algo="x" />',
    '<Theorem>\na\n</Theorem>',
    'Tapez <Entrée>.',
    '<Lemme>a</Lemme>',
    '<Parcours algo="x"\n\nTexte',
    '<Parcours graphe="A-B algo="x" />',
    '<Parcours algo="x", depart="A" />',
    '<Graphe>\nA-B\n</Graphe>',
    '<Graphe id="a" />\n<Grille id="a" />',
    '<Graphe id="ville" />\n<Parcours source="vile" />',
    '<Graphe id="a" source="b" />\n<Graphe id="b" source="a" />',
    '<Exemple titre="Une grille">\n```mdx\n<Grille />\n```\n</Exemple>',
    '$\\fraq{1}{2}$',
    '$$\na\n\\frac{1}{2\n$$',
    '$$ x',
    '$x^$',
    '![a](attachment:image.png)',
    'Voir [](#e).',
    '$d = <Resultat de="f" />$',
    '```python\nx',
    '```python {3}\nx\n```',
    '<!-- a',
    '!!! note "Titre"\n    Texte',
    '??? success "Solution"',
    ':::tip',
    '> [!NOTE]\n> a',
    '{% include a.html %}',
    "{{ IDE('a') }}",
    '{{ macro() }}',
    '![a](./reading.png)',
    "import X from './X.svelte'\n\n<X client:load />",
    'export const n = ;',
    'export const n = 1\nexport const n = 2',
    '| a |\n|-|\n| |S| |',
    '[^1]: a',
    'a\n\uFFFD',
    'export const a = <Correction>b</Correction>',
    '<b>'.repeat(200),
    '<Grille client:load />',
    'import X from "./reading.ts"\n\n<X client:lod />',
    '> '.repeat(8000),
    '```python\nx\n\nTexte\n\n```python\ny\n```',
    '```mermaid\ngraph LR\n```',
    '\\begin{itemize}',
    '\\begin{lemme}',
    '\\textbf{a}',
    '1. un\n\n    \\emph{a}',
    '\\newcommand{\\d}{x}',
    "un ``sommet'' et une ``arête''",
    '| |S| |\n|---|',
    '[a](www.example.org)',
    '<Exercice titre="Le "bon" sens">a</Exercice>',
    '<solution>a</solution>',
  ];
  const reports = await Promise.all(
    sources.map(async (source) => `${source.slice(0, 90)}\n→ ${(await read(source)).report}`),
  );
  await expect(reports.join('\n\n────\n\n') + '\n').toMatchFileSnapshot('./__snapshots__/errors.txt');
});
