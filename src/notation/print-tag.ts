// Writes a figure as the MDX tag that reads back to it.
import { NONE, type GraphInput, type GridInput, type Input, type MazeInput } from '../core/input.ts';
import { mazeCorners } from '../core/maze.ts';
import type { Settings } from '../core/settings.ts';
import { DEFAULT_GENERATOR, isApplication, isGenerator, takes, type Setting } from './built-in.ts';
import { printCell } from './map/cells.ts';
import { printName } from './names.ts';
import { isAscending, printDictionary, printEdgeList } from './print-graph.ts';
import { letteredEnds, printMap } from './print-map.ts';

const LINE_LENGTH = 100;

/** An attribute that is undefined or false is left out. */
type Attributes = Record<string, string | number | boolean | undefined>;

interface Printed {
  attributes: Attributes;
  block?: string;
}

function printGraph(graph: GraphInput, lanes: Settings[]): Printed {
  const { labels, positions } = graph;
  const serves = (test: (algo: string) => boolean): boolean =>
    lanes.length === 0 || lanes.some(({ algo }) => test(algo));
  const hasEnds = serves((algo) => !isApplication(algo));
  const estimates = serves((algo) => takes(algo, 'heuristic')) && graph.estimates;
  const perVertex = (value: (vertex: number) => string | number): string =>
    labels.map((label, vertex) => `${printName(label)}: ${value(vertex)}`).join(', ');
  return {
    attributes: {
      oriente: graph.directed,
      depart: hasEnds && labels[graph.start],
      arrivee: hasEnds && labels[graph.goal],
      heuristique: estimates && perVertex((vertex) => estimates[vertex]),
      positions: perVertex((v) => `${Math.round(positions[v].x)}px ${Math.round(positions[v].y)}px`),
    },
    block: `graphe\n${isAscending(graph) ? printEdgeList(graph) : printDictionary(graph)}`,
  };
}

function printGrid(grid: GridInput): Printed {
  const lettered = letteredEnds(grid);
  const end = (name: 'start' | 'goal'): string | false =>
    grid[name] !== NONE && !lettered[name] && printCell(grid[name], grid);
  return { attributes: { depart: end('start'), arrivee: end('goal') }, block: `carte\n${printMap(grid)}` };
}

function generation(name: string): string {
  return name === DEFAULT_GENERATOR ? 'profondeur' : name;
}

function printMaze(maze: MazeInput): Printed {
  const { rows, columns, start, goal } = maze;
  const corners = mazeCorners(maze);
  return {
    attributes: {
      lignes: rows,
      colonnes: columns,
      graine: maze.seed >>> 0,
      generation: generation(maze.generator),
      boucles: maze.loops || undefined,
      bascules: maze.toggled.join(', ') || undefined,
      depart: start !== NONE && start !== corners.start && printCell(start, maze),
      arrivee: goal !== NONE && goal !== corners.goal && printCell(goal, maze),
    },
  };
}

/** A setting outlives the algorithm or the input that it was chosen for, but a tag refuses an idle one. */
function withoutIdle(lane: Settings, { kind }: Input): Settings {
  const suits: Record<Setting, boolean> = {
    heuristic: kind !== 'graph' || lane.heuristic === 'nulle',
    weight: true,
    diagonals: kind === 'grid',
    allowNegative: kind === 'graph',
    fine: true,
  };
  const idle = (Object.keys(suits) as Setting[]).filter((name) => !suits[name] || !takes(lane.algo, name));
  return { ...lane, ...Object.fromEntries(idle.map((name) => [name, undefined])) };
}

function printSettings(lanes: Settings[]): Attributes {
  const column = (print: (lane: Settings) => string | number | undefined): string | undefined => {
    const values = lanes.map(print);
    return values.every((value) => value === undefined)
      ? undefined
      : values.map((value) => value ?? '-').join('; ');
  };
  return {
    [lanes.length > 1 ? 'heuristiques' : 'heuristique']: column(({ heuristic }) =>
      typeof heuristic === 'object' ? heuristic.text : heuristic,
    ),
    poids: column(({ weight }) => weight),
    diagonales: column(({ diagonals }) => (diagonals ? 'oui' : undefined)),
    negatifs: column(({ allowNegative }) => (allowNegative ? 'oui' : undefined)),
    detail: column(({ fine }) => (fine === undefined ? undefined : fine ? 'voisin' : 'sommet')),
  };
}

function tagAndAlgorithms(input: Input, lanes: Settings[]): [string, Attributes] {
  const names = lanes.map(({ algo }) => algo);
  const generates =
    input.kind === 'maze' && names.every((name) => name === input.generator || isGenerator(name));
  if (names.length > 1) {
    if (generates)
      return ['Comparaison', { generation: false, generations: names.map(generation).join(', ') }];
    return ['Comparaison', { algos: names.join(', ') }];
  }
  if (input.kind === 'maze') return ['Labyrinthe', { resolution: !generates && names[0] }];
  if (input.kind === 'grid') return ['Grille', { algo: names[0] }];
  return [names.length > 0 ? 'Parcours' : 'Graphe', { algo: names[0] }];
}

/** Anything that MDX would decode in a quoted value goes in a string expression instead. */
function printAttribute([name, value]: [string, Attributes[string]]): string[] {
  if (value === undefined || value === false) return [];
  if (value === true) return [name];
  return [/["&<>{}\\`\n]/.test(String(value)) ? `${name}={${JSON.stringify(value)}}` : `${name}="${value}"`];
}

export function printTag(input: Input, lanes: Settings[]): string {
  const { attributes, block } =
    input.kind === 'graph'
      ? printGraph(input, lanes)
      : input.kind === 'grid'
        ? printGrid(input)
        : printMaze(input);
  const [tag, algorithms] = tagAndAlgorithms(input, lanes);
  const settings = Object.entries(printSettings(lanes.map((lane) => withoutIdle(lane, input)))).filter(
    ([, value]) => value !== undefined,
  );
  const all = { ...algorithms, ...attributes, ...algorithms, ...Object.fromEntries(settings) };
  const words = [`<${tag}`, ...Object.entries(all).flatMap(printAttribute)];
  const opening = words.join(words.join(' ').length > LINE_LENGTH ? '\n  ' : ' ');
  return block === undefined ? `${opening} />\n` : `${opening}>\n\n\`\`\`${block}\n\`\`\`\n\n</${tag}>\n`;
}
