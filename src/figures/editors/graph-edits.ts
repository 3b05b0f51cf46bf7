// Changes to a drawn graph. Each gives a new input and leaves the old one whole.
import { frameFor } from '../../core/frame.ts';
import type { GraphInput, Point } from '../../core/input.ts';
import { withoutVertex } from '../../core/without-vertex.ts';
import { withVertexAt } from './move-vertex.ts';

/** The frame follows the labels, and the vertices keep their place in it. */
function reframed(input: GraphInput, before: string[]): GraphInput {
  const scale = frameFor(input.labels).width / frameFor(before).width;
  return {
    ...input,
    positions: input.positions.map(({ x, y }) => ({ x: Math.round(x * scale), y: Math.round(y * scale) })),
  };
}

function freshLabel(labels: string[]): string {
  const numbered = labels.every((label) => /^\d+$/.test(label));
  const letters = numbered ? [] : [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
  const first = labels.length === 0 || labels.includes('0') ? 0 : 1;
  const numbers = Array.from({ length: labels.length + 1 }, (_, i) => String(first + i));
  return [...letters, ...numbers].filter((label) => !labels.includes(label))[0];
}

/** The point of the frame that is farthest from every vertex. */
function emptiestPoint({ labels, positions }: GraphInput): Point {
  const { width, height } = frameFor(labels);
  const points = Array.from({ length: 99 }, (_, i) => ({
    x: (width * ((i % 11) + 1)) / 12,
    y: (height * (Math.floor(i / 11) + 1)) / 10,
  }));
  const room = points.map(({ x, y }) => Math.min(...positions.map((at) => Math.hypot(at.x - x, at.y - y))));
  return points[room.indexOf(Math.max(...room))];
}

export function withNewVertex(input: GraphInput, at: Point = emptiestPoint(input)): GraphInput {
  const grown = {
    ...input,
    labels: [...input.labels, freshLabel(input.labels)],
    adjacency: [...input.adjacency, []],
    positions: [...input.positions, at],
    estimates: input.estimates && [...input.estimates, 0],
    start: Math.max(0, input.start),
  };
  const framed = reframed(grown, input.labels);
  return withVertexAt(framed, input.labels.length, framed.positions[input.labels.length]);
}

export function withVertexRemoved(input: GraphInput, gone: number): GraphInput {
  const shrunk = withoutVertex(input, gone);
  const start = input.start === gone && shrunk.labels.length > 0 ? 0 : shrunk.start;
  return reframed({ ...shrunk, start }, input.labels);
}

export function weightOf({ adjacency }: GraphInput, from: number, to: number): number | undefined {
  return adjacency[from]?.find((arc) => arc.to === to)?.weight;
}

/** Adds an edge, changes its weight or, given none, removes it. */
export function withEdge(
  input: GraphInput,
  from: number,
  to: number,
  weight: number | undefined,
): GraphInput {
  const adjacency = [...input.adjacency];
  for (const [tail, head] of input.directed
    ? [[from, to]]
    : [
        [from, to],
        [to, from],
      ]) {
    const arcs = adjacency[tail];
    const present = arcs.findIndex((arc) => arc.to === head);
    const place = present >= 0 ? present : arcs.findLastIndex((arc) => arc.to < head) + 1;
    adjacency[tail] = arcs.toSpliced(
      place,
      Number(present >= 0),
      ...(weight === undefined ? [] : [{ to: head, weight }]),
    );
  }
  return { ...input, adjacency, weighted: input.weighted || (weight ?? 1) !== 1 };
}
