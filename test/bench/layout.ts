// How long it takes to lay out a random graph, and how readable the drawing is: means over several seeds.
import { randomGraph } from '../../src/notation/random-graph.ts';
import { crossings, overlaps, piercedAsDrawn } from '../notation/drawing.ts';

const DRAWS = [
  { order: 8, probability: 0.35, seeds: 300 },
  { order: 20, probability: 0.15, seeds: 30 },
  { order: 50, probability: 0.05, seeds: 10 },
  { order: 50, probability: 0.1, seeds: 10 },
  { order: 100, probability: 0.025, seeds: 5 },
  { order: 500, probability: 0.004, seeds: 1 },
];

console.table(
  DRAWS.map(({ order, probability, seeds }) => {
    const start = performance.now();
    const graphs = Array.from({ length: seeds }, (_, seed) =>
      randomGraph({ order, probability, seed }, { directed: false, weighted: false }),
    );
    const ms = Math.round((performance.now() - start) / seeds);
    const mean = (count) => Number((graphs.reduce((sum, graph) => sum + count(graph), 0) / seeds).toFixed(2));
    return {
      order,
      probability,
      ms,
      crossings: mean(crossings),
      overlaps: mean(overlaps),
      pierced: mean(piercedAsDrawn),
    };
  }),
);
