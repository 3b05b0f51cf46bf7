import { expect, it } from 'vitest';
import { parseMap } from '../../src/notation/map.ts';
import { kindOfText } from '../../src/notation/pasted.ts';
import { parseScenarios } from '../bench/search/scenarios.ts';
import { wording } from './support.ts';

const MOVING_AI = 'type octile\nheight 2\nwidth 4\nmap\n.G@T\nSO.W\n';

it.each([
  'D.#/.5A',
  'D1#\n.5A\n',
  '\ufeff  D.#  \r\n\r\n  .5A\r\n',
  'd.# / .5a',
  'D . #\n. 5 A',
  'D;.;#\n.;5;A',
  'D\t.\t#\n.\t5\tA',
  'carte = ["D.#", ".5A"]',
  "[['D', '.', '#'], ['.', 5, 'A']]",
])('%j is the same map', (text) => {
  expect(parseMap(text)).toEqual({ kind: 'grid', columns: 3, rows: 2, cells: '..#.5.', start: 0, goal: 5 });
  expect(kindOfText(text)).toBe('grid');
});

it('needs no start and no goal, and reads the ellipsis that a word processor makes of three dots', () => {
  expect(parseMap('…#')).toMatchObject({ cells: '...#', start: -1, goal: -1 });
});

it.each(['[[0,1,0],[0,0,1]]', '010/001', '0 1 0\n0 0 1'])('%j has the walls that its format says', (text) => {
  expect(parseMap(text, '1-mur').cells).toBe('.#...#');
  expect(parseMap(text, '0-mur').cells).toBe('#.###.');
  expect(() => parseMap(text)).toThrow(/format="1-mur" ou format="0-mur"/);
});

it.each([MOVING_AI, MOVING_AI.replaceAll('\n', '\r\n'), 'type octile\nwidth 4\nheight 2\nmap\n.G@T\nSO.W'])(
  'reads the Moving AI map %j',
  (text) => {
    expect(parseMap(text)).toMatchObject({ columns: 4, rows: 2, cells: '..##.#.#', start: -1, goal: -1 });
    expect(kindOfText(text)).toBe('grid');
  },
);

it('reads Moving AI scenarios, with the precision of their cost', () => {
  const text = 'version 1\r\n0\tmes cartes/a.map\t4\t2\t0\t1\t1\t0\t1.41421\r\n0 a.map 4 2 0 0 2 1 0\r\n';
  expect(parseScenarios(text)).toEqual([
    { columns: 4, rows: 2, start: 4, goal: 1, cost: 1.41421, decimals: 5 },
    { columns: 4, rows: 2, start: 0, goal: 6, cost: Infinity, decimals: 0 },
  ]);
  expect(() => parseScenarios('version 1\n0 a.map 4 2 4 0 0 0 1')).toThrow(/n’est pas un scénario/);
});

it.each(['A-B', 'A', 'D - A', '[[1],[0]]', '[[0,1,0],[1,0,1],[0,1,0]]', "{'D': ['A']}", "[('D','A')]"])(
  '%j, pasted with no other clue, is a graph',
  (text) => {
    expect(kindOfText(text)).toBe('graph');
  },
);

it('refuses a bad map, and says why', async () => {
  const texts = [
    ...['', 'D./A', 'D..\n..X', '#D A#', 'D..\nD.A', 'A.A', '[[0,1],[0,0]]', 'D0.A', '[[0,10]]', '{1: 2}'],
    'D\t\t#\n.\t#\tA',
    MOVING_AI.replace('height 2', 'height 3'),
    MOVING_AI.replace('width 4\n', ''),
    MOVING_AI.replace('W', ''),
    MOVING_AI.replace('W', '?'),
    'version 1\n0 a.map 4 2 0 0 2 1 3',
  ];
  await expect(await wording(texts, parseMap)).toMatchFileSnapshot('__snapshots__/maps.txt');
});
