import { expect, it } from 'vitest';
import { pose } from '../../src/algorithms/pose.ts';
import { record } from '../../src/algorithms/run.ts';
import { library } from '../../src/figures/library.ts';
import { graph } from '../practice/support.ts';

/** The conclusion drawn for an author's algorithm of one event. */
function resultOf(input, apply) {
  const algorithm = {
    title: 'Essai',
    run: (_, trace) => trace.recorder('tout')(),
    events: { tout: { apply } },
  };
  return record(algorithm, pose(input, { algo: 'largeur' }, library)).result;
}

it('a goal with no parents leading to the start has no path', () => {
  const { headline, cost } = resultOf(graph('A->B, C->A', { goal: 'C' }), (state) => state.showPathTo(2));
  expect([headline, cost]).toEqual(['Aucun chemin', undefined]);
});

it('a vertex visited twice is explored once', () => {
  expect(resultOf(graph('A-B'), (state) => [0, 1, 0, 1].forEach((v) => state.visit(v))).explored).toBe(2);
});

it('an algorithm that visits nothing is not said to miss every vertex', () => {
  expect(resultOf(graph('A-B'), (state) => state.link(1, 0))).toMatchObject({
    headline: 'Terminé',
    remarks: [],
  });
});
