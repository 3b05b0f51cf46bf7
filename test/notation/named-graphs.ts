import * as fc from 'fast-check';
import { graphs } from '../support/inputs.ts';

/** Names that mean something in one notation or another. */
const NAMES = [
  ...[
    'A',
    'a',
    'É',
    '0',
    '2',
    '10',
    '007',
    '-1',
    '1.5',
    '1e3',
    'inf',
    'None',
    'import',
    'Saint-Malo',
    'Le Mans',
  ],
  ...[
    "l'un",
    'l’un',
    '"',
    '\\',
    '\\n',
    'a, b',
    'x: 1',
    'A -> B',
    '#',
    '{',
    '[0]',
    'G = 1',
    '«a»',
    '&amp;',
    '<b>',
  ],
  ...['```', '__proto__', '東京', '$x$', 'a;b', '(1, 2)'],
];

export function namedGraphs(weights = fc.constantFrom(0, 1, 4, -2, 2.5, 0.1, 1200, 1e-7)) {
  return fc
    .tuple(graphs(weights), fc.shuffledSubarray(NAMES, { minLength: 8, maxLength: 8 }), fc.boolean())
    .map(([graph, names, weighted]) => ({
      ...graph,
      labels: names.slice(0, graph.labels.length),
      weighted: weighted && graph.adjacency.flat().length > 0,
      adjacency: graph.adjacency.map((arcs) => arcs.map((arc) => (weighted ? arc : { ...arc, weight: 1 }))),
    }));
}
