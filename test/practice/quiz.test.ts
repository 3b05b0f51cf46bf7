import { expect, test } from 'vitest';
import { descendants } from '../../src/integration/markdown/tree.ts';
import { read, shown } from '../integration/markdown/reading.ts';

const quiz = (body, attributes = '') => `<Qcm${attributes}>\nCombien ?\n\n${body}\n</Qcm>`;
const PLAIN = '- [x] $2$\n  > Oui.\n- [ ] trois\n  > Non.';

async function valuesOf(source, attribute) {
  const nodes = descendants((await read(source)).root);
  return nodes.flatMap((node) => node.attributes?.find(({ name }) => name === attribute)?.value ?? []);
}

test.each([
  '- [x] $2$\n> Oui.\n- [ ] trois\n> Non.',
  '* [X] $2$\n\n  Oui.\n\n* [ ] trois\n\n  Non.',
  '1. [x] $2$\n   > Oui.\n2. [ ] trois\n   > Non.',
])('an explanation may be typed as %j', async (body) => {
  expect(await shown(quiz(PLAIN))).toContain(
    '‹label ‹input›‹span ‹maths 2›››‹div ‹p Bonne réponse›‹p Oui.››',
  );
  expect(await shown(quiz(body))).toBe(await shown(quiz(PLAIN)));
});

test('several right answers, or `multiple`, give check boxes', async () => {
  expect(await valuesOf(quiz(PLAIN), 'type')).toEqual(['radio', 'radio']);
  for (const attribute of [' multiple', ' multiple="Oui"', ' multiple={true}'])
    expect(await valuesOf(quiz(PLAIN, attribute), 'type')).toEqual(['checkbox', 'checkbox']);
  expect(await valuesOf(quiz(PLAIN, ' multiple={false}'), 'type')).toEqual(['radio', 'radio']);
  expect((await read(quiz(PLAIN, ' multiple={1 < 2}'))).report).toContain('ne peut pas être calculé');
  expect(await valuesOf(quiz('- [x] a\n- [x] b'), 'type')).toEqual(['checkbox', 'checkbox']);
});

test('the key survives moving the question, reordering its choices and rewording an explanation', async () => {
  const key = await valuesOf(quiz(PLAIN), 'data-exercise');
  expect(await valuesOf(`Texte.\n\n${quiz('- [ ] trois\n  > Eh non.\n- [x] $2$')}`, 'data-exercise')).toEqual(
    key,
  );
  expect(await valuesOf(quiz('- [x] $4$\n- [ ] trois'), 'data-exercise')).not.toEqual(key);
});

test.each([
  ['- a\n- b', 'moins de deux choix'],
  ['- [ ] a\n- [ ] b', 'aucune bonne réponse'],
  ['- [x] a\n- [] b', 'ne commence pas par une case'],
  ['- [x] a\n- [ ] b\n\nEt puis ?\n\n- [x] c', 'un texte sépare ces choix'],
])('%j is refused', async (body, words) => {
  expect((await read(quiz(body))).report).toContain(words);
});

test('questions that differ only by their figure have their own keys, and the first keeps the one it has alone', async () => {
  const asked = ['A-B', 'A-B-C', 'A-B-C-A', 'A-B-C'].map((edges) =>
    quiz(`<Graphe graphe="${edges}" />\n\n${PLAIN}`),
  );
  const keys = await valuesOf(asked.join('\n\n'), 'data-exercise');
  expect(new Set(keys).size).toBe(4);
  expect(await valuesOf(asked[0], 'data-exercise')).toEqual([keys[0]]);
});
