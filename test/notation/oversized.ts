import { parseGraph } from '../../src/notation/graph.ts';
import { parseMap } from '../../src/notation/map.ts';

const times = (count, item, separator = ',') =>
  Array.from({ length: count }, (_, i) => item(i)).join(separator);

/** Each notation's way of writing `n` vertices. */
export const GRAPHS_OF_ORDER = {
  edges: (n) => times(n - 1, (i) => `${i} - ${i + 1}`, '\n'),
  chain: (n) => times(n, (i) => `s${i}`, '-'),
  'arrow chain': (n) => times(n, (i) => `s${i}`, ' -> '),
  lists: (n) => `[${times(n, (i) => `[${(i + 1) % n}]`)}]`,
  'empty lists': (n) => `[${times(n, () => '[]')}]`,
  dictionary: (n) => `{${times(n, (i) => `'s${i}': ['s${(i + 1) % n}']`)}}`,
  star: (n) => `[${times(n - 1, (i) => `(0, ${i + 1})`)}]`,
};

/** Inputs past a limit, by name: the reader, and a function that makes the text. */
export const OVERSIZED = {
  ...Object.fromEntries(
    Object.entries(GRAPHS_OF_ORDER).map(([name, write]) => [name, [parseGraph, () => write(200_000)]]),
  ),
  matrix: [parseGraph, () => `[${times(1000, () => `[${'0,'.repeat(1000)}]`)}]`],
  table: [parseGraph, () => `${'0 '.repeat(1000)}\n`.repeat(1000)],
  map: [parseMap, () => `${'.'.repeat(1500)}\n`.repeat(1500)],
  'one row': [parseMap, () => '.'.repeat(2_000_001)],
  'one column': [parseMap, () => './'.repeat(2_000_001)],
  'Python map': [parseMap, () => `[${times(1500, () => `[${'0,'.repeat(1500)}]`)}]`],
  'Python strings': [parseMap, () => `[${times(1500, () => `"${'.'.repeat(1500)}"`)}]`],
  'Moving AI header': [parseMap, () => 'type octile\nheight 100000\nwidth 100000\nmap\n.'],
};
