import { expect, test } from 'vitest';
import { plainText } from '../../src/algorithms/sentence.ts';
import { parseMap } from '../../src/notation/map.ts';
import { hintFor, rowHintFor } from '../../src/practice/hint.ts';
import { instructionsFor } from '../../src/practice/instructions.ts';
import { objectionTo } from '../../src/practice/judge.ts';
import { gameOf, positionAfter } from '../../src/practice/position.ts';
import { after, game, graph, spaced } from './support.ts';

const TREE = graph('A-B, A-D, B-C, D-E, B-D');
const ROADS = graph('A-B:2, A-C:3, B-D:2, A-E:7, B-E:1, A-F:5');
const GUIDED = graph('A-B:1, A-C:5, A-D:2, B-Z:9, C-Z:1, D-Z:3', { goal: 'Z', h: { B: 6, C: 1, D: 3 } });

function reason(input, algo, picks, label, imposed = false) {
  const { tone, sentence } = objectionTo(after(input, { algo }, picks, imposed), input.labels.indexOf(label));
  return `${tone}: ${spaced(plainText(sentence))}`;
}

test('a wrong choice gets its reason, in terms of this graph', () => {
  expect([
    reason(TREE, 'largeur', 'AB', 'C'),
    reason(TREE, 'largeur', 'A', 'E'),
    reason(TREE, 'largeur', 'AB', 'A'),
    reason(TREE, 'largeur', 'A', 'D', true),
    reason(TREE, 'pile', 'AB', 'D'),
    reason(graph('A-B, A-D, B-C'), 'profondeur', 'AB', 'D'),
    reason(graph('A->B, C->A, B->C'), 'profondeur', 'A', 'C'),
    reason(ROADS, 'dijkstra', 'ABE', 'D'),
    reason(graph('A-B:1, A-F:5, B-E:2'), 'dijkstra', 'AB', 'F'),
    reason(GUIDED, 'a-etoile', 'A', 'C'),
    reason(GUIDED, 'a-etoile', 'A', 'B'),
    reason(GUIDED, 'glouton', 'A', 'D'),
    reason(graph('A-Z:9, A-B:1, B-Z:1', { goal: 'Z' }), 'dijkstra', 'A', 'Z'),
  ]).toMatchInlineSnapshot(`
    [
      "wrong: C est entré dans la file après D : vous l’utilisez comme une pile.",
      "wrong: E n’est pas encore dans la file : aucun sommet déjà pris n’y mène en un pas.",
      "wrong: A est déjà sorti de la file, et n’y revient jamais.",
      "wrong: L’algorithme permettrait D, mais avec l’ordre imposé par l’énoncé, il vient après B.",
      "wrong: D est entré dans la pile avant C : vous l’utilisez comme une file.",
      "wrong: B a encore un voisin inconnu, C, et il est trop tôt pour remonter à A : vous parcourez en largeur.",
      "wrong: L’arc va de C vers A : on ne le prend pas à l’envers.",
      "wrong: D a dist = 4 (par B), mais C a dist = 3 (par A) : vous avez pris le plus petit poids, sans compter le trajet déjà fait.",
      "wrong: F a dist = 5 (par A), mais E a dist = 3 (par B) : vous suivez l’ordre d’ouverture, comme un parcours en largeur.",
      "wrong: C a f = 5 + 1 = 6, mais D a f = 2 + 3 = 5 : vous avez pris le plus petit h, sans compter g.",
      "wrong: B a f = 1 + 6 = 7, mais D a f = 2 + 3 = 5 : vous avez pris le plus petit g, sans compter h.",
      "wrong: D a h = 3, mais C a h = 1 : vous avez compté g, comme A*, alors que seul h compte.",
      "wrong: Z a dist = 9 (par A), mais B a dist = 1 (par A) : découvrir l’arrivée ne suffit pas, il faut que son tour vienne.",
    ]
  `);
});

test('a double click, a step back up the stack and a gap hidden by rounding are no mistakes', () => {
  expect(reason(TREE, 'largeur', 'AB', 'B')).toMatch(/^neutral/);
  expect(reason(TREE, 'profondeur', 'ABC', 'B')).toMatch(/^neutral/);
  expect(reason(graph('A-B:1.00101, A-C:1.00201'), 'dijkstra', 'A', 'C')).toMatch(/^neutral: L’écart/);
  expect(reason(graph('A-B:1.001, A-C:1.002'), 'dijkstra', 'A', 'C')).toMatch(/^wrong/);
});

test('a wall is named, and cells take the feminine', () => {
  const position = positionAfter(game(parseMap('D#./..A'), { algo: 'a-etoile' }), [0]);
  expect(spaced(plainText(objectionTo(position, 1).sentence))).toBe('(1, 0) est un mur : on n’y entre pas.');
  expect(plainText(objectionTo(position, 2).sentence)).toContain('n’est pas encore ouverte');
});

test('a depth-first search is shown before its returns, which would give the answer away', () => {
  const { scene } = after(graph('A-B, B-C, A-D'), { algo: 'profondeur' }, 'ABC');
  expect([...scene.state.list('pile').view()]).toEqual([0, 1, 2]);
});

test('the first hint names no vertex, the second names every right one', () => {
  const position = after(ROADS, { algo: 'dijkstra' }, 'AB');
  expect(hintFor(position, 0).filter((piece) => piece.name)).toEqual([]);
  expect(plainText(hintFor(position, 1))).toMatch(/^Prenez C ou E/);
  expect(plainText(rowHintFor(position, 4))).toContain('E convient. Regardez ses voisins (A, B)');
  const lone = after(graph('A-B'), { algo: 'largeur' }, '');
  expect(spaced(plainText(rowHintFor(lone, 0)))).toContain('son voisin B : s’il est encore à ∞');
});

test('an imposed order is stated as the graph really has it', () => {
  const stated = (input, algo) =>
    spaced(instructionsFor(game(input, { algo }, true), 'choice', input, { algo }));
  expect(stated(TREE, 'largeur')).toContain('examinés dans l’ordre alphabétique');
  expect(stated(graph('[[2,1],[0],[0]]'), 'profondeur')).toContain('dans cet ordre : 0 → 2, 1.');
  expect(stated(GUIDED, 'a-etoile')).toContain('le plus petit h, puis le premier dans l’ordre alphabétique');
  expect(stated(parseMap('D.A'), 'largeur')).toContain('gauche, haut, droite, bas');
});

test('an author’s own algorithm imposes its order, and states it', () => {
  const { algorithm, problem } = game(TREE, { algo: 'largeur' });
  const own = gameOf('maison', algorithm, problem, false);
  expect(instructionsFor(own, 'choice', TREE, { algo: 'maison' })).toContain('dans l’ordre alphabétique');
  const position = positionAfter(own, [0]);
  expect([1, 3].map((vertex) => objectionTo(position, vertex)?.tone)).toEqual([undefined, 'wrong']);
  expect(plainText(hintFor(position, 0))).toBe('Prenez B.');
});

test('no mistake is named that would allow the right answer too', () => {
  expect(reason(graph('A-B:9, A-C:1, C-B:2, C-D:4, C-E:7'), 'dijkstra', 'AC', 'E')).toBe(
    'wrong: E a dist = 8 (par C), mais B a dist = 3 (par C).',
  );
  expect(reason(graph('A-B:2, A-C:3, B-Z:9', { goal: 'Z', h: { B: 5, C: 5 } }), 'a-etoile', 'A', 'C')).toBe(
    'wrong: C a f = 3 + 5 = 8, mais B a f = 2 + 5 = 7.',
  );
});

test('a breadth-first table says that it counts steps, when edges have weights', () => {
  const settings = { algo: 'largeur' };
  const stated = (input) => instructionsFor(game(input, settings), 'table', input, settings);
  expect(stated(ROADS)).toContain('le nombre de pas connu, sans tenir compte des poids');
  expect(stated(TREE)).toContain('la meilleure distance connue');
});

test('the instructions join « à » with the article of a name', () => {
  const [input, settings] = [graph('Tours - Le Mans', { goal: 'Le Mans' }), { algo: 'largeur' }];
  expect(instructionsFor(game(input, settings), 'choice', input, settings)).toContain('jusqu’au Mans.');
});
