import { clamp } from '../../core/clamp.ts';
import { frameFor, halfWidthOf, VERTEX_RADIUS } from '../../core/frame.ts';
import { NONE, type GraphInput, type Point } from '../../core/input.ts';
import type { FigureModel } from '../model/figure.svelte.ts';
import { ARROWS, type Handler } from '../views/view.ts';

const KEY_STRIDE = 12;

export function withVertexAt(input: GraphInput, vertex: number, { x, y }: Point): GraphInput {
  const { width, height } = frameFor(input.labels);
  const within = (value: number, margin: number, bound: number): number =>
    Math.round(clamp(value, margin, bound - margin));
  const position = {
    x: within(x, halfWidthOf(input.labels[vertex]) + 2, width),
    y: within(y, VERTEX_RADIUS + 2, height),
  };
  return { ...input, positions: input.positions.with(vertex, position) };
}

/** What any drawn graph allows, with no editor open. */
export function vertexMover(figure: FigureModel): Handler {
  const graph = (): GraphInput => figure.input as GraphInput;
  const shift = (vertex: number, from: Point, dx: number, dy: number): void =>
    void figure.edit(withVertexAt(graph(), vertex, { x: from.x + dx, y: from.y + dy }));
  return {
    keys: 'Maj + flèches déplace le sommet.',
    press({ vertex, x, y }) {
      const from = graph().positions[vertex];
      return vertex === NONE ? undefined : { move: (to) => shift(vertex, from, to.x - x, to.y - y) };
    },
    key(vertex, { key, shiftKey }) {
      const arrow = shiftKey ? ARROWS[key] : undefined;
      if (arrow) shift(vertex, graph().positions[vertex], KEY_STRIDE * arrow.x, KEY_STRIDE * arrow.y);
      return arrow !== undefined;
    },
  };
}
