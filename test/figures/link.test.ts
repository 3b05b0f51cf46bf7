import { zlibSync } from 'fflate';
import { expect, it } from 'vitest';
import { fragmentFor, mended, namesFigure, snapshotIn } from '../../src/figures/classroom/link.ts';
import { parseHeuristic } from '../../src/notation/formula.ts';
import { parseMap } from '../../src/notation/map.ts';
import { randomGraph } from '../../src/notation/random-graph.ts';
import { keyOf } from '../../src/tags/reading/input.ts';
import { mazeInput, run } from '../support/inputs.ts';

const graph = randomGraph({ order: 4, probability: 0.6, seed: 1 }, { directed: false, weighted: true });
const grid = parseMap('D#./.5A');
const snapshot = (input, more = {}) => ({
  input,
  lanes: [{ algo: 'a-etoile' }],
  panels: ['code'],
  mazeView: 'murs',
  step: 3,
  ...more,
});
const forged = (text) => `#figure=1/clef/${Buffer.from(zlibSync(Buffer.from(text))).toString('base64url')}`;

it.each([
  snapshot({ ...graph, labels: ['<b>', 'Nîmes', '"&/', '🙂'], estimates: [0, 1, 2.5, 3] }),
  snapshot(grid, {
    lanes: [{ algo: 'a-etoile', heuristic: parseHeuristic('1,5*max(dx, dy)'), weight: 2, diagonals: true }],
  }),
  snapshot(mazeInput(3, 4, { loops: 2, toggled: [0, 3] }), {
    mazeView: 'graphe',
    code: { code: 'print("é")', call: '' },
  }),
])('a link gives back what it was made from', async (sent) => {
  const { hash } = new URL(fragmentFor('clé/1', sent), 'https://example.org');
  expect(namesFigure(hash, 'clé/1')).toBe(true);
  expect(await snapshotIn(hash)).toEqual(sent);
});

it('mends what a mail program does to a link', () => {
  const link = fragmentFor('clé', snapshot(grid));
  const encoded = `#${encodeURIComponent(link.slice(1))}`;
  const received = [
    link,
    `${link}.`,
    `${link}),`,
    `${link}%3E`,
    `${link}%C2%A0%C2%BB`,
    encoded,
    link.replace('=', '%3D'),
    link.replaceAll('/', '%2f'),
  ];
  expect(received.map(mended)).toEqual(received.map(() => link));
});

it('opens a link of version 1', async () => {
  expect(
    await snapshotIn(
      '#figure=1/clef/eJwdzksKwzAMBNC7TLeuKS3Z-CDdhC5ELFxRxw7-EGjI3St3J8TTaA5I2nqDO_CR5OEQingYLDn2NVW4h0HJuw53XXKMOsFerJ2sqtqo6PHNIGSKcNNpECmxovkAxZBV05VblsjqvVDIiUZIK50N3tyL1CaLury0oc6XwaYZA83awzN0s9KXn8K7urWX-v_Nm9Y7f3oGPmM',
    ),
  ).toEqual(snapshot(grid, { lanes: [{ algo: 'a-etoile', heuristic: 'octile', diagonals: true }] }));
});

it('never misreads a link with one character changed or its end lost', async () => {
  const link = fragmentFor('clef', snapshot(grid));
  for (let index = '#figure=1/clef/'.length; index < link.length; index++) {
    const changed = link.slice(0, index) + (link[index] === 'A' ? 'B' : 'A') + link.slice(index + 1);
    await snapshotIn(changed).then(
      (read) => expect(read).toEqual(snapshot(grid)),
      (error) => expect(error.message).toMatch(/abîmé/),
    );
    await expect(snapshotIn(link.slice(0, index))).rejects.toThrow(/abîmé/);
  }
});

it.each(
  Object.entries({
    'a wall on the start': snapshot({ ...grid, start: 1 }),
    'a goal outside': snapshot({ ...grid, goal: 6 }),
    'too few cells': snapshot({ ...grid, rows: 3 }),
    'too many cells': snapshot(mazeInput(2000, 2000)),
    'an outer wall': snapshot(mazeInput(2, 2, { toggled: [2] })),
    'an arc to nowhere': snapshot({
      ...graph,
      directed: true,
      adjacency: [[{ to: 9, weight: 1 }], [], [], []],
    }),
    'half an edge': snapshot({ ...graph, adjacency: [[{ to: 1, weight: 1 }], [], [], []] }),
    'twin labels': snapshot({ ...graph, labels: ['A', 'A', 'B', 'C'] }),
    'a control character': snapshot({ ...graph, labels: ['A', '\u0001', 'B', 'C'] }),
    'a script for a formula': snapshot(grid, { lanes: [{ algo: 'a-etoile', heuristic: 'alert(1)' }] }),
  }),
)('refuses %s', async (_, sent) => {
  await expect(snapshotIn(forged(JSON.stringify(sent)))).rejects.toThrow(/abîmé/);
});

it('refuses what is too large or too recent, and says which', async () => {
  await expect(
    snapshotIn(forged(JSON.stringify(snapshot(grid, { code: { code: ' '.repeat(5e6), call: '' } })))),
  ).rejects.toThrow(/abîmé/);
  await expect(snapshotIn(`#figure=1/clef/${'A'.repeat(200_000)}`)).rejects.toThrow(/trop long/);
  await expect(snapshotIn('#figure=2/clef/AAAA')).rejects.toThrow(/plus récente/);
  expect(() => fragmentFor('clef', snapshot(grid, { code: { code: ' '.repeat(5e6), call: '' } }))).toThrow(
    /trop grande/,
  );
});

it('draws from a seed the mazes, and gives a tag the key, that links of version 1 rely on', () => {
  const drawn = ['creusement', 'kruskal', 'prim', 'wilson'].map((generator) => {
    const { problem, result } = run(mazeInput(4, 5, { seed: 7, loops: 2, generator }), {
      algo: 'profondeur',
    });
    return `${problem.graph.passages.join('')} ${result.path}`;
  });
  expect(drawn).toMatchInlineSnapshot(`
    [
      "1111111001110001010110000111011010001000 15,16,17,12,7,2,3,4",
      "1101110001010110110110011110011010001000 15,16,17,12,13,8,9,4",
      "1101011100110011110101010111011010000000 15,16,17,12,7,8,3,4",
      "1111001101101110010111100011010010100000 15,10,11,6,7,8,3,4",
    ]
  `);
  expect(
    keyOf({
      tag: 'Parcours',
      attributes: { graphe: 'A-B', Départ: 'B' },
      lines: {},
      blocks: [],
      origin: { file: '', line: 1 },
    }),
  ).toMatchInlineSnapshot(`"87cbb90622"`);
});
