import { expect, it } from 'vitest';
import { edgeShapes, freeDirections, weightSpots } from '../../src/figures/views/graph-geometry.ts';
import { randomGraph } from '../../src/notation/random-graph.ts';

const ENOUGH_ROOM = 22;

it('each weight takes the roomiest place near the middle of its edge', () => {
  let moved = 0;
  for (let seed = 0; seed < 12; seed++) {
    const graph = randomGraph(
      { order: 12, probability: 0.25, seed },
      { directed: seed % 2 > 0, weighted: true },
    );
    const shapes = edgeShapes(graph, freeDirections(graph));
    const spots = weightSpots(shapes);
    shapes.forEach(({ samples }, edge) => {
      const others = [...spots.slice(0, edge), ...shapes.toSpliced(edge, 1).flatMap((each) => each.samples)];
      const room = ({ x, y }) => Math.min(ENOUGH_ROOM, ...others.map((at) => Math.hypot(at.x - x, at.y - y)));
      expect(room(spots[edge]), `seed ${seed}`).toBeCloseTo(Math.max(...samples.slice(2, 7).map(room)));
      moved += Number(spots[edge] !== samples[4]);
    });
  }
  expect(moved).toBeGreaterThan(20);
});
