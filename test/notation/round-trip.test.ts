import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { edgesOf } from '../../src/core/drawn-graph.ts';
import { isInputError } from '../../src/core/input-error.ts';
import { parseGraph } from '../../src/notation/graph.ts';
import { parseMap } from '../../src/notation/map.ts';
import { readPasted } from '../../src/notation/pasted.ts';
import { printDictionary, printEdgeList } from '../../src/notation/print-graph.ts';
import { printMap } from '../../src/notation/print-map.ts';
import { grids, SEEDED } from '../support/inputs.ts';
import { namedGraphs } from './named-graphs.ts';

const quoted = (label) => JSON.stringify(label);
const list = (items) => `[${items.join(', ')}]`;
const roster = ({ labels }) => `sommets = ${list(labels.map(quoted))}\n`;
const pair = (graph, name, weight) => (graph.weighted ? `(${name}, ${weight})` : name);
const ends = ({ labels }, { from, to }) => `${quoted(labels[from])}, ${quoted(labels[to])}`;

const matrix = (absent) => (graph) =>
  roster(graph) +
  list(
    graph.adjacency.map((arcs) =>
      list(graph.labels.map((_, v) => arcs.find(({ to }) => to === v)?.weight ?? absent)),
    ),
  );

const NOTATIONS = {
  edges: [printEdgeList],
  dictionary: [printDictionary],
  'dictionary of dictionaries': [
    ({ labels, adjacency }) => {
      const row = (arcs) => `{${arcs.map(({ to, weight }) => `${quoted(labels[to])}: ${weight}`)}}`;
      return `{${adjacency.map((arcs, v) => `${quoted(labels[v])}: ${row(arcs)}`)}}`;
    },
  ],
  'dictionary of edges': [
    (graph) => `${roster(graph)}{${edgesOf(graph).map((edge) => `(${ends(graph, edge)}): ${edge.weight}`)}}`,
  ],
  tuples: [
    (graph) => roster(graph) + list(edgesOf(graph).map((edge) => `(${ends(graph, edge)}, ${edge.weight})`)),
    'aretes',
  ],
  ...Object.fromEntries(
    ['0', 'False', 'None', 'inf', 'math.inf', 'float("inf")'].map((absent) => [
      `matrix of ${absent}`,
      [matrix(absent), 'matrice'],
    ]),
  ),
};

/** The graph whatever the order of its vertices. */
function arcsByName({ labels, adjacency }) {
  return new Map(
    labels.map((label, v) => [label, new Map(adjacency[v].map(({ to, weight }) => [labels[to], weight]))]),
  );
}

it.each(Object.entries(NOTATIONS))(
  'a graph printed as %s parses back to itself',
  async (_, [print, format]) => {
    // In a matrix, 0 and −1 are not plainly weights.
    const weights = format === 'matrice' ? fc.constantFrom(1, 2, 2.5, -3, 1e-7) : undefined;
    await fc.assert(
      fc.property(namedGraphs(weights), (graph) => {
        const parsed = parseGraph(print(graph), { directed: graph.directed, format });
        expect(arcsByName(parsed)).toEqual(arcsByName(graph));
      }),
      { ...SEEDED, numRuns: 100 },
    );
  },
);

it('adjacency lists keep their order, and are either read right or refused when no format is given', async () => {
  let read = 0;
  await fc.assert(
    fc.property(namedGraphs(), (graph) => {
      const text = list(
        graph.adjacency.map((arcs) => list(arcs.map(({ to, weight }) => pair(graph, to, weight)))),
      );
      const { directed, adjacency } = graph;
      expect(parseGraph(text, { directed, format: 'liste' }).adjacency).toEqual(adjacency);
      try {
        expect(parseGraph(text, { directed }).adjacency).toEqual(adjacency);
        read++;
      } catch (error) {
        if (!/Précisez format=/.test(error.message)) throw error;
      }
    }),
    SEEDED,
  );
  expect(read).toBeGreaterThan(0.8 * SEEDED.numRuns);
});

it('a printed map parses back to itself', async () => {
  await fc.assert(
    fc.property(grids(), (grid) => {
      fc.pre(grid.start !== grid.goal);
      expect(parseMap(printMap(grid))).toEqual(grid);
    }),
    SEEDED,
  );
});

it('any text is read or refused, never a crash', async () => {
  const pieces = [...'AB01-,;:>[](){}\'"#./=\n \\', '->', 'inf', 'set(', 'None', 'G = ', '**', 'lambda', '«'];
  await fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 12 }), (parts) => {
      try {
        return readPasted(parts.join('')).kind.length > 0;
      } catch (error) {
        return isInputError(error);
      }
    }),
    { ...SEEDED, numRuns: 3000 },
  );
});
