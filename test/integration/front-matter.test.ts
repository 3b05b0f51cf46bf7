import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { CourseSource } from '../../src/integration/content/course-source.ts';
import { readFrontMatter } from '../../src/integration/content/front-matter.ts';
import { courseOptions } from '../../src/integration/content/lesson-options.ts';
import { scratchFolder } from '../support/course.ts';

const complaintsOf = (text) => readFrontMatter(text).complaints.map(({ line, found }) => `${line}: ${found}`);

it.each([
  ['<!-- DS -->\n---\nbrouillon: true\n---\nTexte', /^2: .*pas au début/],
  ['# DS\r\n\r\n---\r\nauteur: X\r\ncorrections: false\r\n---\r\n', /^3: .*pas au début/],
  ['---\ntitle: Exercice #1\n---', /^2: .*signe #/],
  ['---\ntitle: A\ndescription: Le mur # et le reste\n---', /^3: .*signe #/],
  ['----\nbrouillon: true\n----\nA', /pas dans un en-tête/],
  ['corrections : non\n\n# A', /pas dans un en-tête/],
])('%j would lose a setting, and is refused', (text, words) => {
  expect(complaintsOf(text)).toEqual([expect.stringMatching(words)]);
});

it.each([
  '# A\n\n```md\n---\ntitle: B\n---\n```',
  'Est-il connexe ?\n\nCorrection : non',
  'A\n\n---\n\nTitre : un texte\n\n---',
  '---\ntitle: "Exercice #1" # à revoir\nbrouillon: true # jusqu’à lundi\n---',
  '---\ntitle: Le C#\n# une note\nmenu: true # en haut\n---',
])('%j is fine', (text) => expect(complaintsOf(text)).toEqual([]));

it('a chapter withholds the corrections of its lessons, unless one says otherwise', () => {
  const files = {
    'content/1-libre.md': 'A',
    'content/2-ds/index.md': '---\ncorrections: false\n---',
    'content/2-ds/1-sujet.md': 'A',
    'content/2-ds/2-ancien.md': '---\ncorrections: true\n---',
    'content/2-ds-suite/1-libre.md': 'A',
  };
  const folder = scratchFolder(files);
  const { showsCorrections } = courseOptions(new CourseSource(folder, { drafts: false }));
  const shown = Object.keys(files).map((file) => showsCorrections(join(folder, file)));
  rmSync(folder, { recursive: true });
  expect(shown).toEqual([true, false, false, true, true]);
});

it('a public file may not take a lesson’s address', () => {
  const folder = scratchFolder({ 'content/1-tp.md': 'A', 'public/tp/index.html': 'B' });
  const { problems } = new CourseSource(folder, { drafts: false }).reading;
  rmSync(folder, { recursive: true });
  expect(problems).toMatchObject([{ found: expect.stringContaining('prendrait la place') }]);
});
