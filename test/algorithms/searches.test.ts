import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { plainText } from '../../src/algorithms/sentence.ts';
import { HEURISTIC_NAMES } from '../../src/core/settings.ts';
import { floydWarshall, graphs, grids, run, SEEDED, weightMatrix } from '../support/inputs.ts';

const SEARCHES = ['largeur', 'profondeur', 'pile', 'dijkstra', 'glouton', 'a-etoile'];
const inputs = fc.oneof(graphs(), grids());
const settings = fc.record({
  algo: fc.constantFrom(...SEARCHES),
  diagonals: fc.boolean(),
  fine: fc.boolean(),
  heuristic: fc.constantFrom(undefined, ...HEURISTIC_NAMES),
  weight: fc.constantFrom(1, 1, 0.5, 2),
});

describe('against Floyd-Warshall', () => {
  it('every search finds a real path when there is one, and knows by how much it misses', async () => {
    await fc.assert(
      fc.property(inputs, settings, (input, chosen) => {
        const weights = weightMatrix(input, chosen.diagonals);
        const best = floydWarshall(weights)[input.start][input.goal];
        const { path, cost, excess, headline } = run(input, chosen).result;
        if (best === Infinity) return void expect(headline).toBe('Aucun chemin');
        expect([path[0], path.at(-1)]).toEqual([input.start, input.goal]);
        expect(cost).toBeCloseTo(
          path.slice(1).reduce((sum, v, i) => sum + weights[path[i]][v], 0),
          9,
        );
        expect(excess).toBeCloseTo(cost - best, 9);
      }),
      { ...SEEDED, numRuns: 1000 },
    );
  });

  it('Dijkstra and A* with its default heuristic are optimal, and never reopen', async () => {
    await fc.assert(
      fc.property(inputs, fc.constantFrom('dijkstra', 'a-etoile'), fc.boolean(), (input, algo, diagonals) => {
        const search = run(input, { algo, diagonals });
        const order = search.scene(Infinity).state.order.view();
        expect(search.result.cost ?? Infinity).toBeCloseTo(
          floydWarshall(weightMatrix(input, diagonals))[input.start][input.goal],
          9,
        );
        expect(new Set(order).size).toBe(order.length);
      }),
      SEEDED,
    );
  });

  it('A* is optimal with any admissible heuristic, monotone or not', async () => {
    await fc.assert(
      fc.property(graphs(), fc.array(fc.nat(4), { minLength: 8, maxLength: 8 }), (input, quarters) => {
        const distance = floydWarshall(weightMatrix(input));
        const estimates = distance.map((row, v) => (Math.min(99, row[input.goal]) * quarters[v]) / 4);
        expect(run({ ...input, estimates }, { algo: 'a-etoile' }).result.cost ?? Infinity).toBe(
          distance[input.start][input.goal],
        );
      }),
      { ...SEEDED, numRuns: 1000 },
    );
  });

  it('breadth-first search gives each vertex its distance in edges', async () => {
    await fc.assert(
      fc.property(graphs(fc.constant(1)), (input) => {
        const { state } = run({ ...input, goal: -1 }, { algo: 'largeur' }).scene(Infinity);
        const found = [...state.values('dist')].map((value) => (Number.isNaN(value) ? Infinity : value));
        expect(found).toEqual(floydWarshall(weightMatrix(input))[input.start]);
      }),
      SEEDED,
    );
  });

  it('with negative weights, the verdict is right, or says that a cycle leaves no optimum', async () => {
    await fc.assert(
      fc.property(graphs(fc.integer({ min: -2, max: 9 })), (input) => {
        const distance = floydWarshall(weightMatrix(input));
        const { cost, excess } = run(input, { algo: 'dijkstra', allowNegative: true }).result;
        const onTheWay = (v) => distance[input.start][v] + distance[v][input.goal] < Infinity;
        if (cost === undefined) expect(distance[input.start][input.goal]).toBe(Infinity);
        else if (distance.some((row, v) => row[v] < 0 && onTheWay(v))) expect(excess).toBeUndefined();
        else expect(excess).toBe(cost - distance[input.start][input.goal]);
      }),
      { ...SEEDED, numRuns: 500 },
    );
  });
});

it('depth-first search visits as the recursive function does', async () => {
  await fc.assert(
    fc.property(graphs(), (input) => {
      const parents = new Map();
      const visit = (u, parent) => {
        parents.set(u, parent);
        for (const { to } of input.adjacency[u]) if (!parents.has(to)) visit(to, u);
      };
      visit(input.start, -1);
      const { state } = run({ ...input, goal: -1 }, { algo: 'profondeur' }).scene(Infinity);
      expect([...state.order.view()].map((v) => [v, state.parent[v]])).toEqual([...parents]);
    }),
    SEEDED,
  );
});

it('the open list on show has first the vertex that is taken next', async () => {
  await fc.assert(
    fc.property(
      inputs,
      settings,
      fc.constantFrom('dijkstra', 'glouton', 'a-etoile'),
      (input, chosen, algo) => {
        const search = run(input, { ...chosen, algo, fine: false });
        for (let step = 0; step < search.lastStep - 1; step++) {
          const [first] = search.algorithm.lists(search.scene(step))[0].vertices;
          expect(search.scene(step + 1).state.current).toBe(first);
        }
      },
    ),
    SEEDED,
  );
});

it('every step has a whole sentence', async () => {
  await fc.assert(
    fc.property(inputs, settings, (input, chosen) => {
      const search = run(input, chosen);
      for (let step = 0; step <= search.lastStep; step++) {
        const sentence = plainText(search.narrate(search.scene(step)));
        expect(sentence).toMatch(/[.!]$/);
        expect(sentence).not.toMatch(/NaN|undefined|∞/);
      }
    }),
    SEEDED,
  );
});

it('the same search twice gives the same trace and leaves its input alone', async () => {
  await fc.assert(
    fc.property(inputs, settings, (input, chosen) => {
      const before = JSON.stringify(input);
      expect(run(input, chosen).events).toEqual(run(input, chosen).events);
      expect(JSON.stringify(input)).toBe(before);
    }),
    { ...SEEDED, numRuns: 50 },
  );
});
