import * as fc from 'fast-check';
import { mdxToJs } from 'satteri';
import { describe, expect, test } from 'vitest';
import { emit } from '../../../src/integration/markdown/emit.ts';
import { read, shown } from './reading.ts';

const exported = 'export const n = 8;\nexport const f = (x) => x;\n\n';

describe('shown as typed', () => {
  test.each([
    '{1, 2, 3}',
    '{A, B}',
    '{{0,1},{1,2}}',
    '{sommets vus}',
    '{1, 2, n}',
    '{n, 1}',
    '{{n}, {1}}',
    '{(n, n)}',
    '{n | n > 0}',
    '{}',
    '{1}',
    '{x}',
    '{f(x)}',
    '{n = 1}',
    '}{',
    "{'A', 'B'}",
    '{"A", "B"}',
    '["A", "B"]',
    '{{a, b}, {c}}',
    '0 <= x',
    'x<3',
    'u <- v',
    'u -> v',
    'u--v',
    'a<b et c>d',
    'i<j',
    'a<b',
    'si i<p et j>0',
    'A<B et C>D',
    '0<i<n',
    'x <y',
    'List<Integer>',
    'python <fichier>',
    '<u, v>',
    '<>',
    'a <=> b',
    'd<a ou b>2',
    "G'",
    "G' = (S', A')",
    "s' et s''",
    "A'B'C'",
    "f'(x)",
    "d'(u)",
    '2*3*4',
    'A* bat A*',
    '(a+b)*(c+d)*2',
    'x**2 + y**2',
    '2 * 3 * 4',
    'h*(n) et h*(m)',
    '(A*), puis A*.',
    'n*n*n',
    '[0]*n et [1]*p',
    'mon_nom_long',
    '__init__',
    'a~b~c',
    '5 $ ou 10 $',
    '$HOME et $PATH',
    'de $5 à $10',
    '5$ et 10$',
    'import des données',
    'export du graphe',
    'import math',
    'import numpy as np',
    'from math import inf',
    'n!',
    'int **m et /* rien */ dans Σ*',
    'T[i](x) et M[i][j](k)',
    '__getitem__ et __contains__',
    'taille**deux et base**exp',
    '|S|*|A| et |S|*|S|',
    'n²*m et n²*p',
    'COUNT(*) et SUM(*)',
    'lire *p. *q est nul',
    'f(*args) et A*',
    '(* un *) et (* deux *)',
    '/* un */ et /* deux */',
    'S\\{u} et S \\{u, v}',
    'print("a") et x = "b"',
    '"ab"*3',
    '{Date} et {Math}',
    '{{min(a), b}}',
    'la balise <img>',
    '12:30',
    '...',
    'un ` seul',
    '[1]: Cormen',
    'd[u][v]',
    '\uE0001\uE001',
  ])('%s', async (text) => {
    expect(await shown(exported + text)).toBe(`‹p ${text}›`);
    expect(await shown(`<Remarque>${text}</Remarque>`)).toBe(`‹Remarque ‹p ${text}››`);
  });

  test('20,000 stray signs', async () => {
    const text = 'x<3 {a, b} { <a 2*3*4 {n, '.repeat(4000).trim();
    expect(await shown(exported + text)).toBe(`‹p ${text}›`);
  });
});

test.each([
  [
    '*a* **b** ***c*** _d_ ~~e~~',
    '‹p ‹emphasis a› ‹strong b› ‹emphasis ‹strong c›› ‹emphasis d› ‹delete e››',
  ],
  ['**A* est optimal**', '‹p ‹strong A* est optimal››'],
  ['**algorithme A***', '‹p ‹strong algorithme A*››'],
  ['**A*** bat **A***', '‹p ‹strong A*› bat ‹strong A*››'],
  ['*ici A* gagne* et *A* perd', '‹p ‹emphasis ici A* gagne› et ‹emphasis A› perd›'],
  ['*A* et *B*', '‹p ‹emphasis A› et ‹emphasis B››'],
  ['*sommet A*, puis *B*.', '‹p ‹emphasis sommet A›, puis ‹emphasis B›.›'],
  ['**G**raphe et *vaut 2*3*', '‹p ‹strong G›raphe et ‹emphasis vaut 2*3››'],
  ['**un *mot* gras**', '‹p ‹strong un ‹emphasis mot› gras››'],
  ['**gras *fin***', '‹p ‹strong gras ‹emphasis fin›››'],
  ['***début* gras**', '‹p ‹strong ‹emphasis début› gras››'],
  ['non-*orienté*, et/*ou*', '‹p non-‹emphasis orienté›, et/‹emphasis ou››'],
  ['**Note**(s) et **$x$**', '‹p ‹strong Note›(s) et ‹strong ‹maths x›››'],
  ['**Définition : ** un, **Note :**deux', '‹p ‹strong Définition\u00a0: › un, ‹strong Note\u00a0:›deux›'],
  ['**Remarque. **A* gagne. **Fin ! **', '‹p ‹strong Remarque. ›A* gagne. ‹strong Fin\u00a0! ››'],
  ['**Note : **ceci** compte**', '‹p ‹strong Note\u00a0: ‹strong ceci› compte››'],
  ['**Note : **$x$ et **y**', '‹p ‹strong Note\u00a0: ›‹maths x› et ‹strong y››'],
  ['50\\,000 et 50\\,\\%', '‹p 50\u202f000 et 50\u202f%›'],
  ["``x = ''`` et ``y = ''``", "‹p ‹inlineCode x = ''› et ‹inlineCode y = ''››"],
  ['Soit $x$.\na) *un*\nsuite\nb) deux', '‹p Soit ‹maths x›.‹break›a) ‹emphasis un›\nsuite‹break›b) deux›'],
  ['(de a à\nb) puis', '‹p (de a à\nb) puis›'],
  ['Soit **kwargs un dict. **Note :** vide', '‹p Soit **kwargs un dict. ‹strong Note\u00a0:› vide›'],
  ['**Note : ** 2*3 et (**arc**)', '‹p ‹strong Note\u00a0: › 2*3 et (‹strong arc›)›'],
  ['**a)** un\n**b) deux**', '‹p ‹strong a)› un‹break›‹strong b) deux››'],
  ['a\n\n    {% if x %}\n    !!! note', '‹p a›‹code {% if x %}\n!!! note›'],
  ['(b) un\n(c) de 1 à\nn) deux', '‹p (b) un‹break›(c) de 1 à\nn) deux›'],
  ['A) un<br/>\nB) deux\nD) trois', '‹p A) un‹br›\nB) deux‹break›D) trois›'],
  ['**Q1. ** Soit 10**-3 ou `**`', '‹p ‹strong Q1. › Soit 10**-3 ou ‹inlineCode **››'],
  ['Soit G.\na. un\nb. deux', '‹p Soit G.‹break›a. un‹break›b. deux›'],
  ['d(A)=____, d(B)=____, A-___-___-D', '‹p d(A)=____, d(B)=____, A-___-___-D›'],
  ['___Fin.___\n\n___', '‹p ‹emphasis ‹strong Fin.›››‹thematicBreak›'],
  ['___(a)___', '‹p ‹emphasis ‹strong (a)›››'],
  ['d[___] = ___+___, {A:___, B:___}', '‹p d[___] = ___+___, {A:___, B:___}›'],
  ['___$x$ est pair.___', '‹p ‹emphasis ‹strong ‹maths x› est pair.›››'],
  ['__Voir _Dijkstra (1959)___', '‹p ‹strong Voir ‹emphasis Dijkstra (1959)›››'],
  ['1° un\n2° deux\n\ni) un\nii) deux', '‹p 1° un‹break›2° deux›‹p i) un‹break›ii) deux›'],
  ['Soit\n• un\n• deux', '‹p Soit‹break›• un‹break›• deux›'],
  ['www.example.org/a<br>Page', '‹p ‹link www.example.org/a›‹br›Page›'],
  ['De\nA. Puis\nB. Fin', '‹p De\nA. Puis\nB. Fin›'],
  ['**Note : ** et // aussi.** Fin', '‹p ‹strong Note\u00a0: ** et // aussi.› Fin›'],
  ['**Note : ** `2**n`', '‹p ‹strong Note\u00a0: › ‹inlineCode 2**n››'],
  ['a) un<br/>\nb) deux', '‹p a) un‹br›\nb) deux›'],
  ['a\n\n    \\textbf{x}', '‹p a›‹code \\textbf{x}›'],
  ['* un\n* deux\n\n***', '‹list ‹listItem ‹p un››‹listItem ‹p deux›››‹thematicBreak›'],
  ['a{/* note */}b<!-- note -->c', '‹p abc›'],
  ['<!-- <Graphe>\n\n{ -->\n\na', '‹p a›'],
  ['<!-- note -->\n- a', '‹list ‹listItem ‹p a›››'],
  ['##\u00a0a\n##B\n-\u00a0c', '‹heading a›‹heading B›‹list ‹listItem ‹p c›››'],
  ['a<br>b<BR/>c', '‹p a‹br›b‹br›c›'],
  ['<https://example.org>', '‹p ‹link https://example.org››'],
  ['{frontmatter.title}', '‹p ‹js frontmatter.title››'],
  ['{n} {f(2)} {2 * n}\n\n' + exported, '‹p ‹js n› ‹js f(2)› ‹js 2 * n››'],
  [exported + '\\{n} `{n}`', '‹p {n} ‹inlineCode {n}››'],
  [
    'export const a = [\n1,\n\n2];\nTexte {a.map((x) => <b>{x}</b>)}',
    '‹p Texte ‹js a.map((x) => <b>{x}</b>)››',
  ],
  ['$\\frac{1}{2n}$ et \\(n \\times p\\)', '‹p ‹maths 12n› et ‹maths n×p››'],
  ['$ x<y $, $2$ et 2$x$', '‹p ‹maths x<y›, ‹maths 2› et 2‹maths x››'],
  ['$\\newcommand{\\R}{r}\\R$ $\\R$', '‹p ‹maths r› ‹maths r››'],
  ['$50% + x$ et $\\text{si $x$ pair}$', '‹p ‹maths 50%+x› et ‹maths si\u00a0x\u00a0pair››'],
  ['$`a`$*$b$\n```math\n% note\nc\n```', '‹p ‹maths a›*‹maths b››‹display c›'],
  ['Soit : ```text\nx\n```', '‹p Soit\u00a0: ›‹code x›'],
  ['>>> f(x)\nx*y\n\na', '‹code >>> f(x)\nx*y›‹p a›'],
  ['|*a*|*b*|\n|-|-|', '‹div ‹table ‹tableRow ‹tableCell ‹emphasis a››‹tableCell ‹emphasis b›››››'],
  ['pré**fixe** et **/usr**', '‹p pré‹strong fixe› et ‹strong /usr››'],
  ['a\n\\[ x \\]\nb\n\n$$x$$', '‹p a›‹display x›‹p b›‹display x›'],
  ['> $$\n> x\n> $$', '‹blockquote ‹display x››'],
  ['`$x$ <a> "b" : c`', '‹p ‹inlineCode $x$ <a> "b" : c››'],
  ['```\n$x$ <Graphe>\n!!! note\n```', '‹code $x$ &lt;Graphe>\n!!! note›'],
  ['- a\n\n  ```\n  x\n   y\n  ```', '‹list ‹listItem ‹p a›‹code x\n y›››'],
  ['> ```\n> x\n> ```', '‹blockquote ‹code x››'],
  ['a\n\n    x = {1} * $y$', '‹p a›‹code x = {1} * $y$›'],
  ['a\n    <Grille />', '‹p a\n›‹Grille›'],
  ['a\n\n    <Grille />', '‹p a›‹Grille›'],
  ['```py {2}\nif x:\n  y\n```', '‹code <span class="code-keyword">if</span> x:\n<mark>  y</mark>›'],
  [
    '| $|S|$ | b |\n|-|-|\n| `|` | 2 |',
    '‹div ‹table ‹tableRow ‹tableCell ‹maths ∣S∣››‹tableCell b››‹tableRow ‹tableCell ‹inlineCode |››‹tableCell 2››››',
  ],
  ['<details><summary>a *b*</summary>\n\nc\n</details>', '‹details ‹summary a ‹emphasis b››‹p c››'],
  ['<b>1. a </b>b', '‹p ‹b 1. a ›b›'],
  ['<svg viewBox="0 0 1 1"><g><circle r="1"/></g></svg>', '‹p ‹svg ‹g ‹circle››››'],
])('%j', async (source, expected) => {
  expect(await shown(source)).toBe(expected);
});

test.each([
  ['Il dit "oui" : c\'est vrai ; non ? si !', 'Il dit «~oui~»~: c’est vrai~; non~? si~!'],
  ['«a» et « b » et “c”', '«~a~» et «~b~» et «~c~»'],
  ['«\u00a0a\u00a0»', '«~a~»'],
  ["L'A*, qu'il, aujourd'hui, l'\"arbre\"", 'L’A*, qu’il, aujourd’hui, l’«~arbre~»'],
  ['"*a* $x$"', '«~‹emphasis a› ‹maths x›~»'],
  ["l'`id` et d'*un*", 'l’‹inlineCode id› et d’‹emphasis un›'],
  ['un écran de 15" et un de 17"', 'un écran de 15" et un de 17"'],
])('typography of %s', async (source, expected) => {
  expect((await shown(source)).replaceAll('\u00a0', '~')).toBe(`‹p ${expected}›`);
});

test('CRLF, a BOM and decomposed accents change nothing', async () => {
  const source = '# Été\n\n<Théorème>\n```\na\nb\n```\n</Théorème>\n';
  expect(await shown(`\uFEFF${source.replaceAll('\n', '\r\n').normalize('NFD')}`)).toBe(await shown(source));
});

test('any mix of signs compiles or is explained, and leaves no placeholder', async () => {
  const pieces = [
    ...'<>{}$`*_\\[]()|"\'#-! a\n',
    '\n\n',
    '    ',
    '```',
    '$$',
    '<b>',
    '</b>',
    '<Preuve>',
    '</Preuve>',
    '<Grille />',
    '<Preuve titre="',
    '<div>',
    '</div>',
    '[^1]',
    '[^1]: ',
    '[a]: ',
    '\n> ',
    '\n- ',
    '\n# ',
    '\n|-|\n',
    '\n===\n',
    '{n}',
    '\n>>> ',
    '\n```math\n',
    '<!--',
    '-->',
    '<b ',
    '<X.é ',
    'a.b=1',
    'a:b=1',
    'é="',
    '={n}',
    '{...n}',
    '/>',
    '1',
    '](',
    '![',
    'export const ',
  ];
  await fc.assert(
    fc.asyncProperty(fc.array(fc.constantFrom(...pieces), { maxLength: 20, size: 'max' }), async (parts) => {
      const { root, lesson, sketch } = await read(exported + parts.join(''));
      expect(sketch).not.toMatch(/[\uE000\uE001]/);
      const tree = emit(root, lesson);
      const replace = { name: 'lesson', before: (empty, context) => context.replaceNode(empty, tree) };
      expect((await mdxToJs('', { mdastPlugins: [replace] })).code).toContain('MDXContent');
    }),
    { seed: 1, numRuns: 1500 },
  );
});

test('an address may hold spaces, and code that shows one is left alone', async () => {
  const { report } = await read("![x](Capture d'écran (1).PNG) et [y](./3 - Suite.md#fin)");
  expect(report).toContain("Capture d'écran (1).PNG");
  expect(report).toContain('./3 - Suite.md');
  expect(await shown('`[x](a b.png)`')).toContain('[x](a b.png)');
  expect(await shown('a\n\n    [x](a b.png)')).toContain('[x](a b.png)');
});

test('only the notes that answers alone call wait for the corrections on paper', async () => {
  const notes = ['a', 'b', 'c'].map((name) => `[^${name}]: ${name}`).join('\n');
  const text = await shown(
    `x[^a]\n\n<Correction>\ny[^a][^b][^c]\n</Correction>\n\n${notes.replace(': a', ': a[^c]')}`,
  );
  expect(text.match(/‹div›‹p ./g)).toEqual(['‹div›‹p b']);
});

test.each([
  'Que vaut `f(x) ?\n<Correction>\nSECRET\n</Correction>\nEt `g(x)` ?',
  'Que vaut $x ?\n<Correction>\nSECRET\n</Correction>\nEt y$ ?',
  '>>> f(3)\n<Correction>SECRET</Correction>',
  'Combien ?\n\n    Réponse : <Correction>SECRET</Correction>',
])('%j does not publish its correction as code', async (source) => {
  const { report, sketch } = await read(source, { corrections: false });
  expect(report).toBe('');
  expect(sketch).not.toContain('SECRET');
});

test('years keep their numbers in a list, in any order', async () => {
  const { root } = await read('1968. A*\n1959. Dijkstra\n1959. Moore');
  expect(root.children[0].children.map(({ data }) => data.hProperties.value)).toEqual([1968, 1959, 1959]);
});

test('a file of any kind may have a space in its name', async () => {
  expect(await shown('[sujet](./TP 1.docx)')).toMatch(/TP 1\.docx.*introuvable/);
});
