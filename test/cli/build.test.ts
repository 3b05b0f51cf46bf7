import { cpSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { filesIn } from '../../src/integration/files-in.ts';
import { packagePath } from '../../src/integration/package-path.ts';
import { ARIANE, run, scratchFolder, startServer, writeFiles } from '../support/course.ts';

const course = scratchFolder({
  'content/1-seule.mdx': `import Note from './Note.astro';\n\n# Seule\n\nUne leçon, sans page d’accueil.\n\n<Note />\n\n<Parcours graphe="A-B" />\n\n![](<./100% é.svg>)`,
  'content/100% é.svg': '<svg xmlns="http://www.w3.org/2000/svg"/>',
  'content/Note.astro':
    '<p>Note</p><style>p { margin: 123px }</style><script>document.title = "Notée"</script>',
});
const dist = join(course, 'dist');
const builtFiles = () => filesIn(dist).map((file) => [file, readFileSync(join(dist, file), 'latin1')]);

beforeAll(async () => {
  cpSync(packagePath('test/fixtures/course/algorithmes'), join(course, 'algorithmes'), { recursive: true });
  const built = await run([ARIANE, 'build', '--site', 'https://example.org/depot'], course);
  expect(built).toEqual({ status: 0, output: `Le site est construit dans ${dist}\n` });
});
afterAll(() => rmSync(course, { recursive: true }));

test('a build leaves only dist/ in the course, and no Python that it does not need', () => {
  expect(readdirSync(course).sort()).toEqual(['algorithmes', 'content', 'dist']);
  expect(filesIn(dist).filter((file) => /pyodide-|\.wasm$|Workshop/.test(file))).toEqual([]);
});

test('components keep their style and script, however far the course is from the temporary folder', () => {
  const site = builtFiles().join();
  expect(site).toContain('margin:123px');
  expect(site).toMatch(/document\.title=.Not/);
});

test('no path of the author’s machine is published', () => {
  const paths = [basename(course).split(' ').at(-1)!, packagePath(''), 'tmp/ariane-'];
  expect(builtFiles().join()).toContain('bellman-ford/index.js');
  expect(
    builtFiles()
      .filter(([, text]) => paths.some((path) => text.includes(path)))
      .map(([file]) => file),
  ).toEqual([]);
});

test('preview serves the site under the base that --site implied, and nowhere else', async () => {
  const { url, stop } = await startServer([ARIANE, 'preview'], course);
  onTestFinished(stop);
  expect(url).toMatch(/\/depot\/$/);
  expect(await (await fetch(url)).text()).toContain('href="/depot/seule/"');
  expect(await (await fetch(`${url}seule/`)).text()).toContain('Une leçon, sans page d’accueil.');
  expect((await fetch(new URL('/seule/', url))).status).toBe(404);
});

test('a failed build reports every lesson and leaves the previous site, whatever NODE_ENV says', async () => {
  const before = builtFiles();
  writeFiles(course, {
    'content/2-lien.md': '# Lien\n\n[là](/seul/)',
    'content/3-en-tete.md': '---\ncorrection: false\n---',
    'content/5-bloc-notes.md.txt': '# Bloc-notes',
    'content/4-ailleurs.md': [
      '![](https://example.org/a.png)',
      '<iframe src="//example.org/video"></iframe>',
      '<button onclick="f()">ici</button>',
      '<script>f()</script>',
      '[Un lien](https://example.org/) est permis.',
    ].join('\n\n'),
  });
  symlinkSync('1-seule.mdx', join(course, 'content/6-raccourci.mdx'));
  const { status, output } = await run([ARIANE, 'build'], course, { NODE_ENV: 'development' });
  expect(status).toBe(1);
  expect(output.replaceAll(course, '…')).toMatchSnapshot();
  expect(builtFiles()).toEqual(before);
});
