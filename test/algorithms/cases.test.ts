import { describe, expect, it } from 'vitest';
import { parseGraph } from '../../src/notation/graph.ts';
import { parseMap } from '../../src/notation/map.ts';
import { record } from '../../src/algorithms/run.ts';
import { run } from '../support/inputs.ts';

const onMap = (map, algo, more = {}) => run(parseMap(map), { algo, ...more });

function onGraph(text, algo, { from, to, estimates, ...more } = {}) {
  const graph = parseGraph(text);
  const index = (label) => graph.labels.indexOf(label);
  const input = { ...graph, start: from ? index(from) : 0, goal: index(to) };
  return run(
    { ...input, estimates: estimates && graph.labels.map((label) => estimates[label] ?? 0) },
    { algo, ...more },
  );
}

describe('on maps', () => {
  const TRAP = 'A#.../.#.#D/.....';

  it.each(['largeur', 'dijkstra', 'a-etoile'])('%s escapes the trap', (algo) => {
    expect(onMap(TRAP, algo).result).toMatchObject({ headline: 'Chemin de coût 7', excess: 0 });
  });

  it.each(['glouton', 'a-etoile'])('%s on squared distances falls in it under every tie-break', (algo) => {
    const { algorithm, problem } = onMap(TRAP, algo, { heuristic: 'euclidienne-carre' });
    for (let picks = 0; picks < 81; picks++) {
      let left = picks;
      const breakTie = (tied) => {
        const pick = tied[(left % 3) % tied.length];
        left = Math.floor(left / 3);
        return pick;
      };
      const { result } = record(algorithm, { ...problem, choices: { breakTie } });
      expect(result).toMatchObject({ cost: 9, excess: 2 });
      expect(result.remarks[0].text).toMatch(/^non optimal/);
    }
  });

  it.each([
    ['D2.A/....', false, 'Chemin de coût 4'],
    ['D23A', false, 'Chemin de coût 6'],
    ['D.A/...', true, 'Chemin de coût 2'],
    ['D../.../..A', true, 'Chemin de coût 2,83'],
    ['D#/.A', true, 'Chemin de coût 2'],
    ['D#/#A', true, 'Aucun chemin'],
    ['D#A', false, 'Aucun chemin'],
    ['D.#/..A', false, 'Chemin de coût 3'],
  ])('%s, diagonals %s: %s', (map, diagonals, headline) => {
    for (const algo of ['dijkstra', 'a-etoile'])
      expect(onMap(map, algo, { diagonals }).result.headline).toBe(headline);
  });

  it('goes straight when diagonals gain nothing', () => {
    expect(onMap('D.A/...', 'a-etoile', { diagonals: true }).result.path).toEqual([0, 1, 2]);
  });

  it.each(['largeur', 'profondeur', 'dijkstra', 'glouton', 'a-etoile'])(
    '%s finds a goal that is the start',
    (algo) => {
      expect(run({ ...parseMap('D.'), goal: 0 }, { algo }).result).toMatchObject({ cost: 0, path: [0] });
    },
  );
});

describe('on graphs', () => {
  it('descends before it looks at the next neighbour', () => {
    const search = onGraph('0->1, 0->2, 0->3, 1->3', 'profondeur');
    expect(search.result.headline).toBe('Ordre de visite\u00a0: 0, 1, 3, 2');
    expect(search.scene(Infinity).state.parent[3]).toBe(1);
  });

  it('tells breadth from depth', () => {
    expect(onGraph('0-1, 0-2, 1-3', 'largeur').result.headline).toMatch(/0, 1, 2, 3$/);
    expect(onGraph('0-1, 0-2, 1-3', 'profondeur').result.headline).toMatch(/0, 1, 3, 2$/);
  });

  it('lists a path from its start, through vertex 0', () => {
    expect(onGraph('1-0, 0-2', 'largeur', { from: '1', to: '2' }).result.path).toEqual([1, 0, 2]);
  });

  it('reopens a vertex when h is admissible but not monotone', () => {
    const search = onGraph('S->A:1, A->B:1, S->B:3, B->T:3', 'a-etoile', {
      from: 'S',
      to: 'T',
      estimates: { A: 4 },
    });
    expect(search.result).toMatchObject({ cost: 5, excess: 0 });
    expect(
      Array.from(search.scene(Infinity).state.order.view(), (v) => search.problem.graph.label(v)).join(''),
    ).toBe('SBABT');
  });

  it('refuses a negative weight by name, or shows Dijkstra failing on it', () => {
    const [text, ends] = ['S->A:2, S->B:3, B->A:-2, A->T:2', { from: 'S', to: 'T' }];
    expect(() => onGraph(text, 'dijkstra', ends)).toThrow(/B.*A.*−2/);
    expect(onGraph(text, 'dijkstra', { ...ends, allowNegative: true }).result).toMatchObject({
      cost: 4,
      excess: 1,
    });
  });
});
