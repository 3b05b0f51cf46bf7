import { expect, it } from 'vitest';
import { HEURISTIC_NAMES } from '../../src/core/settings.ts';
import { CONTROL_NAMES, PANEL_NAMES } from '../../src/figures/spec.ts';
import { listTags } from '../../src/integration/markdown/tag-catalogue.ts';
import { GRAPH_FORMATS, MAP_FORMATS } from '../../src/notation/formats.ts';
import { parseGraph } from '../../src/notation/graph.ts';
import { GUIDE } from '../support/guide.ts';
import { figureOf } from '../tags/reading/support.ts';

const spans = Array.from(
  GUIDE.replace(/^(`{3,})[^]*?^\1$/gm, '').matchAll(/`([^`\n]+)`/g),
  ([, code]) => code,
);

/** The names that no code span of the prose is, or sets as an attribute. */
const unexplained = (names) =>
  names.filter((name) => !spans.some((code) => code === name || code.startsWith(`${name}=`)));

/** What a refusal offers instead, so that the list cannot fall behind the code. */
async function offeredFor(mdx) {
  const { complaint } = await figureOf(mdx).catch((error) => error);
  return complaint.expected.slice(0, -1).split(/, | ou /);
}

it('names every tag', () => {
  expect(
    listTags().filter((tag) => !spans.some((code) => new RegExp(`^<${tag}( ?/)?>$`).test(code))),
  ).toEqual([]);
});

it.each(['Graphe', 'Parcours', 'Labyrinthe', 'Grille', 'Comparaison'])(
  'shows <%s> at work and explains each of its attributes',
  async (tag) => {
    const attributes = await offeredFor(`<${tag} inconnu />`);
    expect(attributes).toContain('titre');
    expect(unexplained(attributes)).toEqual([]);
    expect(GUIDE).toMatch(new RegExp(`<Exemple>\\n\`+mdx\\n<${tag}\\b`));
  },
);

it('explains each value that an attribute chooses among', async () => {
  const algorithms = [
    ...(await offeredFor('<Parcours aleatoire algo="?" />')),
    ...(await offeredFor('<Labyrinthe generation="?" />')),
  ];
  expect(algorithms).toContain('wilson');
  const others = [HEURISTIC_NAMES, PANEL_NAMES, CONTROL_NAMES, GRAPH_FORMATS, MAP_FORMATS].flat();
  expect(unexplained([...algorithms, ...others])).toEqual([]);
});

it('lists only notations that read as a graph, weighted where it says so', () => {
  const section = GUIDE.slice(GUIDE.indexOf('## Arête par arête'), GUIDE.indexOf('## Depuis un tableur'));
  const rows = section.match(/^\|.*`.*/gm).map((row) => row.split('|').slice(1, -1));
  const graphsIn = (cell) => Array.from(cell.matchAll(/`(.+?)`/g), ([, text]) => parseGraph(text));
  const python = rows.filter(({ length }) => length === 3);
  expect(
    rows.filter(({ length }) => length === 2).flatMap(([cell]) => graphsIn(cell)).length,
  ).toBeGreaterThan(10);
  expect(new Set(python.flatMap(([, plain]) => graphsIn(plain)).map(({ weighted }) => weighted))).toEqual(
    new Set([false]),
  );
  expect(new Set(python.flatMap(([, , cell]) => graphsIn(cell)).map(({ weighted }) => weighted))).toEqual(
    new Set([true]),
  );
});
