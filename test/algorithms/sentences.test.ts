import { expect, test } from 'vitest';
import { plainText, say } from '../../src/algorithms/sentence.ts';
import { resultText } from '../../src/algorithms/shared/search-result.ts';
import { parseGraph } from '../../src/notation/graph.ts';
import { run } from '../support/inputs.ts';

const spaced = (text) => text.replace(/\s/g, ' ');

function search(text, settings, more) {
  const graph = parseGraph(text, {});
  const [start, goal] = ['S', 'T'].map((label) => graph.labels.indexOf(label));
  return run({ ...graph, start, goal, ...more }, settings);
}

test.each([
  ['Angers', 'd’Angers, à Angers, qu’Angers, regarde Angers'],
  ['Évry', 'd’Évry, à Évry, qu’Évry, regarde Évry'],
  ['Le Mans', 'du Mans, au Mans, que Le Mans, regarde Le Mans'],
  ['Les Lilas', 'des Lilas, aux Lilas, que Les Lilas, regarde Les Lilas'],
  ['Lens', 'de Lens, à Lens, que Lens, regarde Lens'],
  ['A', 'de A, à A, que A, regarde A'],
  ['u1', 'de u1, à u1, que u1, regarde u1'],
])('a sentence joins its small words to %s', (name, expected) => {
  const it = { name };
  const sentence = say`de ${it}, à ${it}, que ${it}, regarde ${it}`;
  expect(plainText(sentence)).toBe(expected);
  expect(plainText(say`${sentence}`)).toBe(expected);
});

test('a sentence has one text between two names', () => {
  const [a, b] = [{ name: 'A' }, { name: 'B' }];
  expect(say`${'On'} va ${say`de ${a} en ${2.5} h`} vers ${b}.`).toEqual([
    'On va de ',
    a,
    ' en 2,5 h vers ',
    b,
    '.',
  ]);
});

test('a coarse step tells what happens to the neighbours', () => {
  const dijkstra = search('S-A: 1, S-B: 5, A-B: 1, A-C: 4, A-T: 9', { algo: 'dijkstra' });
  expect(spaced(plainText(dijkstra.narrate(dijkstra.scene(2))))).toContain(
    'on le ferme, on ouvre 2 voisins et on améliore le trajet vers un voisin.',
  );
});

test('a reopened vertex counts once among those explored', () => {
  const graph = 'S -> A: 1, A -> B: 1, S -> B: 3, B -> T: 3';
  const { result } = search(graph, { algo: 'a-etoile' }, { estimates: [4, 0, 0, 0] });
  expect(result.explored).toBe(4);
  expect(spaced(resultText(result))).toContain('4 sommets explorés en 5 visites');
});

test('Dijkstra compares no costs at a closed vertex, and A* does', () => {
  const told = (algo) => {
    const played = search('S-A: 1, A-T: 1', { algo, fine: true });
    const sentences = Array.from({ length: played.lastStep }, (_, step) =>
      played.narrate(played.scene(step)),
    );
    return sentences
      .map((sentence) => spaced(plainText(sentence)))
      .find((text) => text.includes('déjà fermé'));
  };
  expect(told('dijkstra')).toBe('S est déjà fermé : on n’y revient pas.');
  expect(told('a-etoile')).toContain('(2 contre 0)');
});
