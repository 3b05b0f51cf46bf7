// What a link may hold. It comes from anyone, so it must meet every rule that a lesson's input meets.
import * as v from 'valibot';
import { frameFor } from '../../core/frame.ts';
import { WALL } from '../../core/grid.ts';
import { MAX_CELLS, MAX_VERTICES, MAX_WEIGHT, NONE, type GraphInput, type Input } from '../../core/input.ts';
import { Maze, wallCount } from '../../core/maze.ts';
import { parseHeuristic } from '../../notation/formula.ts';
import { MAX_NAME_LENGTH } from '../../notation/graph/draft.ts';
import { PANEL_NAMES } from '../spec.ts';

const between = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(least), v.maxValue(most));
const integer = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(between(least, most), v.integer());
const name = v.pipe(
  v.string(),
  v.minLength(1),
  v.maxLength(MAX_NAME_LENGTH),
  v.regex(/^[^\p{Cc}\p{Cs}\ufffd-\uffff]+$/u),
);
const seed = integer(0, 2 ** 32 - 1);
const ends = { start: integer(NONE, MAX_CELLS), goal: integer(NONE, MAX_CELLS) };
const size = { columns: integer(1, MAX_CELLS), rows: integer(1, MAX_CELLS) };

const input = v.variant('kind', [
  v.object({
    kind: v.literal('graph'),
    ...ends,
    labels: v.pipe(v.array(name), v.minLength(1), v.maxLength(MAX_VERTICES)),
    adjacency: v.array(
      v.array(v.object({ to: integer(0, MAX_VERTICES), weight: between(-MAX_WEIGHT, MAX_WEIGHT) })),
    ),
    directed: v.boolean(),
    weighted: v.boolean(),
    positions: v.array(v.object({ x: v.number(), y: v.number() })),
    estimates: v.optional(v.array(between(-MAX_WEIGHT, MAX_WEIGHT))),
    draw: v.optional(v.object({ order: integer(1, MAX_VERTICES), probability: between(0, 1), seed })),
  }),
  v.object({ kind: v.literal('grid'), ...ends, ...size, cells: v.pipe(v.string(), v.regex(/^[#.2-9]+$/)) }),
  v.object({
    kind: v.literal('maze'),
    ...ends,
    ...size,
    seed,
    generator: v.string(),
    loops: integer(0, MAX_CELLS),
    toggled: v.array(integer(0, 2 * MAX_CELLS)),
  }),
]);

function isSoundGraph({ labels, adjacency, directed, weighted, positions, estimates }: GraphInput): boolean {
  const order = labels.length;
  const { width, height } = frameFor(labels);
  const weights = adjacency.map((arcs) => new Map(arcs.map(({ to, weight }) => [to, weight])));
  return (
    [new Set(labels).size, adjacency.length, positions.length, estimates?.length ?? order].every(
      (count) => count === order,
    ) &&
    positions.every(({ x, y }) => Math.abs(x - width / 2) <= width && Math.abs(y - height / 2) <= height) &&
    adjacency.every(
      (arcs, from) =>
        weights[from].size === arcs.length &&
        arcs.every(
          ({ to, weight }) =>
            to < order && (weighted || weight === 1) && (directed || weights[to].get(from) === weight),
        ),
    )
  );
}

function isSound(input: Input): boolean {
  const order = input.kind === 'graph' ? input.labels.length : input.columns * input.rows;
  if (order > MAX_CELLS || input.start >= order || input.goal >= order) return false;
  if (input.kind === 'graph') return isSoundGraph(input);
  if (input.kind === 'grid')
    return (
      input.cells.length === order && ![input.start, input.goal].some((end) => input.cells[end] === WALL)
    );
  const lattice = new Maze(input);
  return input.loops <= wallCount(input) && input.toggled.every((edge) => lattice.isInner(edge));
}

const lane = v.object({
  algo: v.string(),
  // A formula travels as its text and is read again, so that what runs is what is shown.
  heuristic: v.optional(v.pipe(v.string(), v.transform(parseHeuristic))),
  weight: v.optional(between(0, 100)),
  diagonals: v.optional(v.boolean()),
  fine: v.optional(v.boolean()),
  allowNegative: v.optional(v.boolean()),
});

export const snapshotSchema = v.object({
  input: v.pipe(
    input,
    v.check((given) => isSound(given)),
  ),
  lanes: v.pipe(v.array(lane), v.maxLength(4)),
  panels: v.pipe(v.array(v.picklist(PANEL_NAMES)), v.maxLength(PANEL_NAMES.length)),
  mazeView: v.picklist(['murs', 'graphe']),
  activity: v.optional(v.string()),
  formula: v.optional(v.boolean()),
  step: integer(0, Number.MAX_SAFE_INTEGER),
  code: v.optional(v.object({ code: v.string(), call: v.string() })),
});
