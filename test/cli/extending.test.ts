import { rmSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { ARIANE, run, scratchFolder } from '../support/course.ts';

const RECORDS = `run: (_, trace) => trace.recorder('voit')(0)`;
const algorithm = (fields: string) => `export default { title: 'Essai', ${fields} };`;

const FAULTY: Record<string, string> = {
  'sans-export': 'export const algorithme = {};',
  explose: 'export default inconnue;',
  champs: `export default { titre: 'Essai', run: 3, events: { voit: { narate() {} }, vu: 1 } };`,
  exception: algorithm('run: ({ graph }) => graph.voisins(0), events: {}'),
  muet: algorithm('run() {}, events: {}'),
  etiquette: algorithm(`run: (_, trace) => trace.recorder('voit')('A'), events: { voit: {} }`),
  'non-decrit': algorithm(`${RECORDS}, events: {}`),
  phrase: algorithm(`${RECORDS}, events: { voit: { narrate: () => 'Bonjour' } }`),
  'sans-ligne': algorithm(`${RECORDS}, events: { voit: {} }`),
};

async function reportOn(files: Record<string, string>) {
  const course = scratchFolder(files);
  onTestFinished(() => rmSync(course, { recursive: true }));
  const { status, output } = await run([ARIANE, 'build'], course);
  expect(status).toBe(1);
  return output.replaceAll(course, '…');
}

test('one build reports each fault of an author’s algorithm folders', async () => {
  const folders = Object.entries({ ...FAULTY, dijkstra: FAULTY.muet }).flatMap(([name, code]) => [
    [`algorithmes/${name}/index.js`, code],
    [`algorithmes/${name}/listing.py`, 'pass'],
  ]);
  const tags = Object.keys(FAULTY).map((name) => `<Parcours graphe="A-B" algo="${name}" />`);
  const report = await reportOn({
    ...Object.fromEntries(folders),
    'algorithmes/sans-index/algo.js': '',
    'algorithmes/sans-listing/index.js': FAULTY.muet,
    'algorithmes/seul.js': '',
    'algorithmes/_commun/outils.js': '',
    'algorithmes/LISEZMOI.md': '',
    'content/essai.mdx': tags.join('\n\n'),
  });
  expect(report).toMatchSnapshot();
});

test('a syntax error names its file and line, with no stack trace', async () => {
  const report = await reportOn({
    'algorithmes/essai/index.js': '\nexport default { title: ;',
    'content/essai.mdx': '<Parcours graphe="A-B" />',
  });
  expect(report).toMatch(/^…\/algorithmes\/essai\/index\.js:2\n {2}Ce code est mal écrit\./);
  expect(report).not.toMatch(/node_modules|\n\s+at /);
});
