import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { plainText } from '../../src/algorithms/sentence.ts';
import { checkRow } from '../../src/practice/check-row.ts';
import { positionAfter } from '../../src/practice/position.ts';
import { formatDistance, traceRows } from '../../src/practice/trace-table.ts';
import { graphs, run, SEEDED, weightMatrix } from '../support/inputs.ts';
import { after, game, graph, spaced } from './support.ts';

const ROADS = graph('A-B:1, A-C:4, B-C:1.5, B-D:5, A-D:6, D-E:1, A-F:2, B-F:3');
// Once B is taken: A 0, B 1, C 2,5 (from B), D 6 (from A or B), E ∞, F 2.
const RIGHT = { A: '0', B: '1', C: '2,5', D: '6', E: '∞', F: '2' };

function objection(label, typed, position = after(ROADS, { algo: 'dijkstra' }, 'AB')) {
  const verdict = checkRow(position, Object.values({ ...RIGHT, [label]: typed }))['ABCDEF'.indexOf(label)];
  return verdict && spaced(plainText(verdict.sentence));
}

test.each([
  [
    'C',
    [
      '2,5',
      '2.5',
      ' 2,50 ',
      '2,5 (B)',
      '2.5B',
      '2,5_b',
      '(2,5 ; B)',
      '2,5, B',
      '2,5-B',
      'B : 2,5',
      'B-2,5',
      'B - 2,5',
      'B(2,5)',
      '2,5 par B',
      '1+1,5',
      '1 + 1,5 = 2,5',
      '[2,5]',
      '2,5*',
    ],
  ],
  ['E', ['inf', '∞', '+∞', 'Inf', '+inf', 'infini', 'oo', 'math.inf', "float('inf')", '', '-', '∞ (-)']],
  ['A', ['0', '', '—', 'x', '×', '|', '/', '0 (A)', '0 (-)']],
  ['D', ['6', '', '6 (A)', '6 (B)']],
])('the cell of %s may be written in many ways', (label, answers) => {
  expect(answers.filter((typed) => objection(label, typed))).toEqual([]);
});

test('a wrong cell gets its reason', () => {
  const cases = [
    ['C', '4'],
    ['C', ''],
    ['C', '1,5'],
    ['C', '25'],
    ['C', '2,5 (A)'],
    ['F', '4'],
    ['E', '7'],
    ['B', '0'],
    ['C', 'deux'],
  ];
  expect(cases.map(([label, typed]) => objection(label, typed))).toMatchInlineSnapshot(`
    [
      "C était à 4, mais passer par B coûte moins cher : sa valeur baisse.",
      "C était à 4, mais passer par B coûte moins cher : sa valeur baisse.",
      "Pour C, vous avez écrit le poids seul : ajoutez-y 1, le coût pour atteindre B.",
      "On atteint C depuis B : ajoutez le poids 1,5 à la valeur de B.",
      "La valeur de C est juste, mais elle ne vient pas de A.",
      "Passer par B mènerait à F pour 4, ce qui ne fait pas mieux que 2 : on garde 2.",
      "On ne va pas de B à E en un pas : sa valeur reste ∞.",
      "Choisir B ne change pas sa valeur, qui reste 1.",
      "La case de C est illisible : écrivez un nombre comme 2,5, ou inf, ou laissez-la vide si rien ne change.",
    ]
  `);
});

test('a parent that is a number is told from the value', () => {
  const position = after(graph('0-1:4'), { algo: 'dijkstra' }, '0');
  const accepted = (typed) => !checkRow(position, ['', typed])[1];
  expect(['4', '4 (0)', '4_0', '4, 0', '40', '4 (1)'].filter(accepted)).toEqual([
    '4',
    '4 (0)',
    '4_0',
    '4, 0',
  ]);
});

test('a dash before a numbered parent is a separator or a subtraction', () => {
  const position = after(graph('0-1:2, 1-2:3'), { algo: 'dijkstra' }, '01');
  const accepted = (typed) => !checkRow(position, ['', '', typed])[2];
  expect(['5-1', '6-1', '4-1', '5-2'].filter(accepted)).toEqual(['5-1', '6-1']);
});

test('A* takes g, alone or within g + h, and says so when given f', () => {
  const position = after(graph('A-B:2, B-C:5', { goal: 'C', h: { B: 3 } }), { algo: 'a-etoile' }, 'A');
  const check = (typed) => checkRow(position, ['', typed, ''])[1];
  expect(['2', '2+3', '2 + 3 = 5', 'g = 2', '2+3=5 (A)'].filter(check)).toEqual([]);
  expect(plainText(check('5').sentence)).toContain('vous avez écrit f');
  expect(check('3+2')).toBeDefined();
});

test('on the goal’s row, its neighbours may be examined or not, but no other value passes', () => {
  const position = after(graph('A-B:1, A-C:9, B-C:2, C-D:1', { goal: 'B' }), { algo: 'dijkstra' }, 'AB');
  const accepted = ([c, d]) => !checkRow(position, ['', '1', c, d]).some(Boolean);
  expect(
    [
      ['', ''],
      ['9 (A)', 'inf'],
      ['3', ''],
      ['3 (B)', '∞'],
    ].map(accepted),
  ).not.toContain(false);
  expect(
    [
      ['2', ''],
      ['3 (A)', ''],
      ['', '4'],
    ].map(accepted),
  ).not.toContain(true);
});

test('weights that the drawing rounds may be added as shown', () => {
  const position = after(graph('A-B:1.41421, B-C:1.41421'), { algo: 'dijkstra' }, 'AB');
  const accepted = (typed) => !checkRow(position, ['', '1,41', typed])[2];
  expect(['2,82', '2,83', '2.828', '2,9'].map(accepted)).toEqual([true, true, true, false]);
});

test.each(['largeur', 'dijkstra', 'a-etoile'])(
  '%s: rows are those of a table kept by hand, and no other value passes',
  async (algo) => {
    const estimates = fc.array(fc.nat(9), { minLength: 8, maxLength: 8 });
    const property = fc.property(graphs(), estimates, (drawn, h) => {
      const input = { ...drawn, estimates: h };
      const weights = weightMatrix(input).map((row) =>
        row.map((w) => (algo === 'largeur' && w < Infinity ? 1 : w)),
      );
      const played = game(input, { algo }, true);
      const { solution } = positionAfter(played, []);
      const rows = traceRows(run(input, { algo, fine: true }));
      let dist = weights.map((_, v) => (v === input.start ? 0 : Infinity));
      solution.forEach((u, k) => {
        if (u === input.goal) return;
        dist = dist.map((d, v) => Math.min(d, dist[u] + weights[u][v]));
        expect(rows[k + 1].cells.map(({ value }) => value)).toEqual(dist);
        const position = positionAfter(played, solution.slice(0, k + 1));
        expect(checkRow(position, dist.map(String)).filter(Boolean)).toEqual([]);
        expect(
          checkRow(
            position,
            dist.map((d) => String(d === Infinity ? 99 : d + 1)),
          ),
        ).not.toContain(undefined);
      });
    });
    await fc.assert(property, { ...SEEDED, numRuns: 60 });
  },
);

test('a value that equals f by chance is blamed on its route', () => {
  const input = graph('A-B:3, A-C:1, C-B:6, B-Z:9', { goal: 'Z', h: { B: 4 } });
  const [, verdict] = checkRow(after(input, { algo: 'a-etoile' }, 'AC'), ['', '7', '', '']);
  expect(plainText(verdict.sentence)).toContain('ne fait pas mieux que 3');
});

test('parents may not form a loop along a weight of zero', () => {
  const position = after(graph('A-B:1, A-C:1, B-C:0'), { algo: 'dijkstra' }, 'ABC');
  expect(checkRow(position, ['', '1 (C)', '1 (B)']).map(Boolean)).toEqual([false, true, false]);
});

test('small weights are checked to their last decimal', () => {
  const position = after(graph('A-B:0.001, B-C:0.002'), { algo: 'dijkstra' }, 'AB');
  const accepted = (typed) => !checkRow(position, ['', '0,001', typed])[2];
  expect(['0,003', '0,002', '0'].map(accepted)).toEqual([true, false, false]);
});

test('a better route may not be missed within the third decimal', () => {
  const position = after(graph('A-B:1.125, A-C:2.255, B-C:1.125'), { algo: 'dijkstra' }, 'AB');
  const accepted = (typed) => !checkRow(position, ['', '', typed])[2];
  expect(['2,25', '2,255', ''].map(accepted)).toEqual([true, false, false]);
});

test('whatever the weights, the values that the solution shows are accepted', async () => {
  const weights = fc.tuple(fc.nat(99), fc.constantFrom(1, 3, 7, 8, 1000, 30_000)).map(([a, b]) => a / b);
  const property = fc.property(graphs(weights), (input) => {
    const played = game(input, { algo: 'dijkstra' }, true);
    const { solution } = positionAfter(played, []);
    const rows = traceRows(run(input, { algo: 'dijkstra' }));
    solution.forEach((_, k) => {
      const typed = rows[k + 1].cells.map(({ value }) => formatDistance(value));
      expect(checkRow(positionAfter(played, solution.slice(0, k + 1)), typed).filter(Boolean)).toEqual([]);
    });
  });
  await fc.assert(property, SEEDED);
});
