import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { plainText } from '../../src/algorithms/sentence.ts';
import { seededRandom } from '../../src/core/random.ts';
import { hintFor } from '../../src/practice/hint.ts';
import { objectionTo } from '../../src/practice/judge.ts';
import { positionAfter } from '../../src/practice/position.ts';
import { KNOWN_SEARCHES } from '../../src/practice/spec.ts';
import { graphs, grids, run, SEEDED, weightMatrix } from '../support/inputs.ts';
import { possibleOrders } from './oracle.ts';
import { game } from './support.ts';

/** Offers every vertex at every turn, as a reader might, and follows those that are accepted. */
function acceptedOrders(played, picks = []) {
  const position = positionAfter(played, picks);
  if (String(position.solution.slice(0, picks.length)) !== String(picks))
    throw new Error(`The run left ${picks}.`);
  if (position.finished) return [String(picks)];
  const vertices = Array.from({ length: played.problem.graph.order }, (_, vertex) => vertex);
  const verdicts = vertices.map((vertex) => objectionTo(position, vertex));
  const said = [hintFor(position, 1), ...verdicts.flatMap((verdict) => (verdict ? [verdict.sentence] : []))];
  const broken = said.map(plainText).find((text) => /NaN|undefined|false|∞/.test(text));
  if (broken) throw new Error(broken);
  return vertices
    .filter((v) => !verdicts[v])
    .flatMap((v) => acceptedOrders(played, [...picks, v]))
    .sort();
}

function compare(input, settings, h = (v) => input.estimates[v]) {
  const expected = possibleOrders(
    settings.algo,
    weightMatrix(input, settings.diagonals),
    input.start,
    input.goal,
    h,
  );
  expect(acceptedOrders(game(input, settings)), JSON.stringify(input)).toEqual(expected);
}

/** Every graph on these vertices, but for arcs into the start. Small weights and estimates make many ties. */
function* everyGraph(order, directed) {
  const random = seededRandom(order);
  const labels = Array.from({ length: order }, (_, v) => String(v));
  const pairs = labels.flatMap((_, u) =>
    labels.flatMap((_, v) => ((directed ? v > 0 && u !== v : u < v) ? [[u, v]] : [])),
  );
  for (let mask = 0; mask < 2 ** pairs.length; mask++) {
    const adjacency = labels.map(() => []);
    for (const [u, v] of pairs.filter((_, bit) => mask & (1 << bit))) {
      const weight = 1 + random(2);
      adjacency[u].push({ to: v, weight });
      if (!directed) adjacency[v].push({ to: u, weight });
    }
    yield { kind: 'graph', labels, adjacency, directed, start: 0, estimates: labels.map(() => random(4)) };
  }
}

describe.each(KNOWN_SEARCHES)(
  '%s accepts exactly the orders that some neighbour order and tie-break give',
  (algo) => {
    const informed = algo === 'glouton' || algo === 'a-etoile';

    test('on every graph of 5 vertices and every directed graph of 4', () => {
      for (const input of everyGraph(5, false)) compare({ ...input, goal: informed ? 4 : -1 }, { algo });
      for (const input of everyGraph(4, true)) compare({ ...input, goal: 3 }, { algo });
    });

    test('on larger graphs, with loops, zero weights and estimates that reopen vertices', async () => {
      const estimates = fc.array(fc.nat(9), { minLength: 8, maxLength: 8 });
      const property = fc.property(graphs(fc.constantFrom(0, 0.1, 0.2, 0.3, 1, 4)), estimates, (input, h) =>
        compare({ ...input, estimates: h }, { algo }),
      );
      await fc.assert(property, { ...SEEDED, numRuns: 60 });
    });

    test('on grids with terrain and diagonals', async () => {
      const small = grids().filter(({ cells }) => cells.length >= 4 && cells.length <= 9);
      const property = fc.property(small, fc.boolean(), (input, diagonals) => {
        const gap = (v) => [v % input.columns, Math.floor(v / input.columns)];
        const h = (v) => Math.hypot(gap(v)[0] - gap(input.goal)[0], gap(v)[1] - gap(input.goal)[1]);
        compare(input, { algo, diagonals, heuristic: 'euclidienne' }, h);
      });
      await fc.assert(property, { ...SEEDED, numRuns: 25 });
    });

    test('and only the figure’s own order when it is imposed', async () => {
      const property = fc.property(graphs(fc.nat(2)), (input) => {
        const own = run(input, { algo }).scene(Infinity).state.order.view();
        expect(acceptedOrders(game(input, { algo }, true))).toEqual([String([...own])]);
      });
      await fc.assert(property, { ...SEEDED, numRuns: 40 });
    });
  },
);
