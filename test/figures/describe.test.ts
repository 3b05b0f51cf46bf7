import { expect, test } from 'vitest';
import { EdgeMark } from '../../src/core/state.ts';
import { laneFor, pictureOf } from '../../src/figures/model/lane.ts';
import { describeLinks, describeVertex, measuresAt } from '../../src/figures/views/describe.ts';
import { parseGraph } from '../../src/notation/graph.ts';
import { mazeInput } from '../support/inputs.ts';

test.each(['creusement', 'kruskal', 'prim', 'wilson'])(
  'a maze that %s is carving tells only the passages that are drawn, and no ends',
  (generator) => {
    const input = mazeInput(4, 4, { generator });
    const { graph, run } = laneFor(input, { algo: generator });
    for (let step = 0; step <= run.lastStep; step++) {
      const view = { input, graph, picture: pictureOf(run, step) };
      const cells = [...Array(graph.order).keys()];
      const told = cells.flatMap((cell) => describeLinks(view, cell).split('vers')[1].match(/\(/g) ?? []);
      const open = view.picture.scene.state.edges.filter((mark) => mark === EdgeMark.tree);
      expect(told).toHaveLength(2 * open.length);
      expect(cells.map((cell) => describeVertex(view, cell)).join()).not.toMatch(/départ|arrivée/);
    }
  },
);

test('a vertex tells its estimate once, before and after it is reached', () => {
  const input = { ...parseGraph('A-B: 2'), start: 0, goal: 1, estimates: [2, 0] };
  const { graph, run } = laneFor(input, { algo: 'a-etoile' });
  for (const step of [0, run.lastStep]) {
    const view = { input, graph, picture: pictureOf(run, step) };
    expect((describeVertex(view, 1) + describeLinks(view, 1)).match(/h\s=\s0/g)).toHaveLength(1);
  }
});

test.each(['glouton', 'a-etoile'])('%s gives the estimate of a vertex that it has not reached', (algo) => {
  const input = { ...parseGraph('A-B: 2'), start: 0, goal: 1, estimates: [2, 0] };
  expect(measuresAt(pictureOf(laneFor(input, { algo }).run, 0), 1)).toContainEqual(['h', 0]);
});

test('a search that does not use the estimates does not tell them', () => {
  const input = { ...parseGraph('A-B: 2'), start: 0, goal: 1, estimates: [2, 0] };
  const { graph, run } = laneFor(input, { algo: 'dijkstra' });
  expect(describeVertex({ input, graph, picture: pictureOf(run, 0) }, 1)).toBe('B · arrivée');
  expect(describeVertex({ input, graph }, 1)).toBe('B · arrivée · h\u00a0=\u00a00');
});
