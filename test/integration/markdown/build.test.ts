import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import sharp from 'sharp';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { filesIn } from '../../../src/integration/files-in.ts';
import { packagePath } from '../../../src/integration/package-path.ts';
import { ARIANE, run, scratchFolder } from '../../support/course.ts';

const asTyped = [
  '{1, 2, 3}',
  '{A, B}',
  '{{0,1},{1,2}}',
  '{sommets vus}',
  '{1, 2, n}',
  '0 <= x',
  'x<3',
  'u <- v',
  'u -> v',
  'u--v',
  "G'",
  '2*3*4',
  'A* bat A*',
  'import des données',
];
const interpreted = [
  ['a{/* note */}b<!-- note -->c', /^<p>abc<\/p>$/],
  ['{frontmatter.title} {n} {f(2)}', /^<p>Titre 8 4<\/p>$/],
  ['1959. a\n1968. b', /<li value="1959">a<\/li>\s*<li value="1968">b/],
  ['1. a\n1. b', /^<ol>\s*<li>a<\/li>\s*<li>b/],
  ['a<br>b', /^<p>a<br\/?>b<\/p>$/],
  ['<https://example.org>', /<a href="https:\/\/example.org">https:\/\/example.org<\/a>/],
  ['$\\frac{1}{2n}$', /^<p><span class="katex">.*<mfrac>/],
  ['$\\text{la longueur du plus court chemin}$', /^<p><span class="katex" data-wide>/],
  ['\\(n \\times p\\)', /^<p><span class="katex">.*×/],
  ['\\[ x \\]', /class="katex-display"/],
  ['$$x$$', /class="katex-display"/],
  ['`$x$`', /^<p><code>\$x\$<\/code><\/p>$/],
  ['`A -- B`', /^<p><code class="unbroken">A -- B<\/code><\/p>$/],
  ['<Definition>a</Definition>', /id="definition-1".*Définition\s1/s],
  ['[a](/parcours/) [b](./2-parcours.mdx#fin)', /href="\/cours\/parcours\/".*href="\/cours\/parcours\/#fin"/],
  ['![Un carré](./carré.png)', /<img(?=[^>]* alt="Un carré")(?=[^>]* width="4")[^>]* src="\/cours\/_astro\//],
] as const;

const lesson = [
  '---\ntitle: Titre\n---\nexport const n = 8\nexport const f = (x) => x * x',
  ...asTyped,
  ...interpreted.map(([source]) => source),
].join('\n\n***\n\n');

const withSecrets = `import Ilot from './Ilot.svelte'
export const reponse = 'secretexporte'

<Exercice>
enoncepublic
<Correction titre="secrettitre">

## secretsection

secrettexte $secretformule$ {reponse}[^1] [corrigé](./secret.txt) ![](./secret.svg)

\`\`\`python
secretcode
\`\`\`
<Ilot client:load />
<Parcours id="secretfigure" titre="secretlegende" graphe="secretA-secretB" />
<Parcours fichier="./secret.txt" />
<Resultat de="secretfigure" />
</Correction>
</Exercice>

[^1]: secretnote`;

describe('a built course', () => {
  const course = scratchFolder({
    'content/index.md': '---\ntitle: Cours\ncorrections: false\n---',
    'content/1-a.md': lesson,
    'content/1-b.mdx': lesson,
    'content/1-c.MD': `\uFEFF${lesson.replaceAll('\n', '\r\n')}`,
    'content/2-parcours.mdx':
      "---\ncorrections: true\n---\n# L'aire 2*3*4 si x<y {#aire}\n## Fin\n<Correction>corrigepublic</Correction>",
    'content/3-devoir.mdx': withSecrets,
    'content/4-Sujet.MD': '# Sujet\n[Ce sujet](./4-Sujet.MD)\n\n<Correction>secretsujet</Correction>',
    'content/Ilot.svelte': '<p>secretilot</p>',
    'content/secret.txt': 'secretfichier-B',
    'content/secret.svg': '<svg xmlns="http://www.w3.org/2000/svg"><text>secretimage</text></svg>',
  });
  const dist = join(course, 'dist');

  beforeAll(async () => {
    const square = sharp({ create: { width: 4, height: 4, channels: 3, background: 'red' } });
    await square.toFile(join(course, 'content/carré.png'));
    expect(await run([ARIANE, 'build', '--base', '/cours/'], course)).toMatchObject({
      output: expect.stringContaining('construit'),
      status: 0,
    });
  });
  afterAll(() => rmSync(course, { recursive: true }));

  test.each(['a', 'b', 'c'])('shows what the author of page %s typed', (slug) => {
    const html = readFileSync(join(dist, slug, 'index.html'), 'utf8');
    const parts = html
      .slice(0, html.indexOf('</article>'))
      .split(/<hr\/?>/)
      .slice(1)
      .map((part) => part.trim());
    const escaped = (text) => text.replaceAll('<', '&lt;').replaceAll('>', '&gt;').replaceAll("'", '&#39;');
    expect(parts).toEqual([
      ...asTyped.map((text) => `<p>${escaped(text)}</p>`),
      ...interpreted.map(([, pattern]) => expect.stringMatching(pattern)),
    ]);
  });

  test('takes a title from the first heading, as typed', () => {
    expect(readFileSync(join(dist, 'parcours/index.html'), 'utf8')).toContain(
      '<title>L’aire 2*3*4 si x&lt;y ',
    );
  });

  test('holds withheld corrections in no file, not even the compressed search index', () => {
    const holding = (word: RegExp) =>
      filesIn(dist).filter((file) => {
        const bytes = readFileSync(join(dist, file));
        return word.test(file + (/\.pf_/.test(file) ? gunzipSync(bytes) : bytes).toString());
      });
    expect(holding(/secret/i)).toEqual([]);
    expect(holding(/enoncepublic/)).toEqual(
      expect.arrayContaining(['devoir/index.html', expect.stringMatching(/\.pf_fragment$/)]),
    );
    // A search result would give the answer away.
    expect(holding(/corrigepublic/)).toEqual(['parcours/index.html']);
  });
});

test('one build explains the faults of every lesson, without a stack trace', async () => {
  const course = scratchFolder({
    'content/1-balises.mdx':
      '---\ntitle: Balises\n---\n\n<Preuv />\n\n<Remarque titer="a">b</Remarque>\n\n<Theoreme genre="leme">\n$\\fraq12$\n</Theoreme>\n\n<Exercice>',
    'content/2-liens.md':
      '[a](/balise/)\n\n[b](./1-balises.mdx#fin)\n\n[c](./sujet.pdf)\n\n![d](./photo.png)\n\n![e](./coupe.jpg)',
    'content/3-calculs.mdx':
      "import Ilot from './Ilot.svelte'\nexport const o = { a: null }\n\n{o.a.b}\n\n{o}\n\n<Ilot client:load />",
    'content/5-figures.md':
      '<Parcours graphe="A-B" algo="largueur" />\n\n<Parcours graphe="A-B"\n  depart="Z" />\n\n<Grille carte="D./A" />',
    'content/6-resultats.md':
      '<Graphe id="a" graphe="A-B" />\n<Grille id="b" carte="D.A" />\n\n<Resultat de="a" />\n\n<Resultat de="b" valeur="aretes" />',
    'content/4-module.mdx': "import './navigateur.js'",
    'content/photo.png': 'pas une image',
    'content/Ilot.svelte': '<script>throw new Error("panne")</script>',
    'content/navigateur.js': 'window.a = 1',
  });
  onTestFinished(() => rmSync(course, { recursive: true }));
  const photo = await sharp(packagePath('src/site/images/preview.png')).jpeg().toBuffer();
  writeFileSync(join(course, 'content/coupe.jpg'), photo.subarray(0, photo.length / 2));
  const { status, output } = await run([ARIANE, 'build'], course);
  expect(status).toBe(1);
  // The lists of tags and algorithms grow with the product.
  await expect(output.replace(/(<\w+>, )+/, '…, ').replace(/a-etoile, .*/, '…')).toMatchFileSnapshot(
    './__snapshots__/build.txt',
  );
});
