// Where a drawn graph's lines and words go.
import { edgesOf, type Edge } from '../../core/drawn-graph.ts';
import { frameFor, halfWidthOf, VERTEX_RADIUS } from '../../core/frame.ts';
import { NONE, type GraphInput, type Point } from '../../core/input.ts';
import { remembered } from '../../core/remembered.ts';
import { bowOf } from './bow.ts';

export interface EdgeShape extends Edge {
  line: string;
  /** The arrowhead of an arc. */
  head?: string;
  /** Points along the line; the weight is written on the middle one. */
  samples: Point[];
}

type Stroke = Pick<EdgeShape, 'line' | 'head'> & { mark: string };

/** Those of `EdgeMark` by number, then the drawing's own. In a dense graph, the last is on top. */
export const EDGE_MARKS = ['', 'tree', 'trial', 'fault', 'path', 'focus'];

const HEAD_LENGTH = 12;
/** A handle reaches this far beyond what is drawn, for fingers. */
export const REACH = 14;
const WEIGHT_ROOM = 22;
/** A denser graph is drawn plainly, or a drag would be slow: words stay where they fall, and edges are joined. */
export const MOST_EDGES_DETAILED = 60;

const towards = (from: Point, angle: number, far: number): Point => ({
  x: from.x + far * Math.cos(angle),
  y: from.y + far * Math.sin(angle),
});
const angleOf = (from: Point, to: Point): number => Math.atan2(to.y - from.y, to.x - from.x);
// Without Math.hypot's guard against overflow, which these inner loops have no use for.
const length = (x: number, y: number): number => Math.sqrt(x * x + y * y);
export const distance = (a: Point, b: Point): number => length(a.x - b.x, a.y - b.y);
export const written = ({ x, y }: Point): string => `${Math.round(x)} ${Math.round(y)}`;

/** The distance from a point to a vertex's outline, negative inside. */
function gapTo({ labels, positions }: GraphInput, vertex: number, { x, y }: Point): number {
  const straight = halfWidthOf(labels[vertex]) - VERTEX_RADIUS;
  const centre = positions[vertex];
  return length(Math.max(0, Math.abs(x - centre.x) - straight), y - centre.y) - VERTEX_RADIUS;
}

/** The point at some distance outside a vertex's outline, in one direction from its centre. */
export function rim(input: GraphInput, vertex: number, angle: number, gap = 0): Point {
  let far = VERTEX_RADIUS + gap;
  // A disc needs no correction.
  for (let i = 0; i < 8 && halfWidthOf(input.labels[vertex]) > VERTEX_RADIUS; i++)
    far += gap - gapTo(input, vertex, towards(input.positions[vertex], angle, far));
  return towards(input.positions[vertex], angle, far);
}

export function vertexAt(input: GraphInput, point: Point): number {
  const gaps = input.labels.map((_, vertex) => gapTo(input, vertex, point));
  const least = Math.min(...gaps);
  return least < REACH ? gaps.indexOf(least) : NONE;
}

/** For each vertex, the direction farthest from its edges and from the border. */
export function freeDirections(input: GraphInput): number[] {
  const { positions, labels } = input;
  const { width, height } = frameFor(labels);
  const taken = positions.map(({ x, y }, vertex): number[] => {
    const side = halfWidthOf(labels[vertex]) + 45;
    const borders = [x > width - side, y > height - 45, x < side, y < 45];
    return borders.flatMap((near, quarter) => (near ? [(quarter * Math.PI) / 2] : []));
  });
  for (const { from, to } of edgesOf(input).filter(({ from, to }) => from !== to)) {
    taken[from].push(angleOf(positions[from], positions[to]));
    taken[to].push(angleOf(positions[to], positions[from]));
  }
  const candidates = [6, 2, 7, 5, 1, 3, 0, 4].map((eighth) => (eighth * Math.PI) / 4);
  return taken.map((angles) => {
    const crowding = candidates.map((candidate) =>
      Math.max(0.3, ...angles.map((angle) => Math.cos(angle - candidate))),
    );
    return candidates[crowding.indexOf(Math.min(...crowding))];
  });
}

function controlPoints(input: GraphInput, { from, to }: Edge, free: number[], edgeCount: number): Point[] {
  if (from === to) {
    const around = (turn: number, gap: number): Point => rim(input, from, free[from] + turn, gap);
    return [around(-0.5, 0), around(-0.55, 44), around(0.55, 44), around(0.5, 0)];
  }
  const [a, b] = [input.positions[from], input.positions[to]];
  const bow = bowOf(input, from, to, edgeCount);
  if (bow === 0) return [rim(input, from, angleOf(a, b)), rim(input, to, angleOf(b, a))];
  const middle = towards({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 }, angleOf(a, b) - Math.PI / 2, bow);
  return [rim(input, from, angleOf(a, middle)), middle, rim(input, to, angleOf(b, middle))];
}

function onCurve(points: Point[], t: number): Point {
  if (points.length === 1) return points[0];
  const between = points.slice(1).map(({ x, y }, i) => ({
    x: points[i].x + t * (x - points[i].x),
    y: points[i].y + t * (y - points[i].y),
  }));
  return onCurve(between, t);
}

/** In the order of the graph's edge numbers. */
export function edgeShapes(input: GraphInput, free: number[]): EdgeShape[] {
  return edgesOf(input).map((edge, _, edges) => {
    const points = controlPoints(input, edge, free, edges.length);
    const samples = [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9].map((t) => onCurve(points, t));
    let head: string | undefined;
    if (input.directed) {
      const [before, end] = points.slice(-2);
      const back = angleOf(end, before);
      const tip = towards(end, back, 3);
      head = `M${[tip, towards(tip, back - 0.4, HEAD_LENGTH), towards(tip, back + 0.4, HEAD_LENGTH)].map(written).join(' ')}z`;
      points[points.length - 1] = towards(end, back, HEAD_LENGTH);
    }
    const line = `M${written(points[0])}${'LQC'[points.length - 2]}${points.slice(1).map(written).join(' ')}`;
    return { ...edge, line, head, samples };
  });
}

/** One path for each mark, which a browser draws far sooner than one for each edge. */
export function joinedByMark(strokes: Stroke[]): Stroke[] {
  return EDGE_MARKS.map((mark) => {
    const alike = strokes.filter((stroke) => stroke.mark === mark);
    return {
      mark,
      line: alike.map(({ line }) => line).join(''),
      head: alike.map(({ head }) => head).join(''),
    };
  });
}

function roomAt(point: Point, others: Point[], room: number): number {
  for (const at of others) room = Math.min(room, distance(at, point));
  return room;
}

/** Where to write each weight: the middle of its edge, unless another weight or edge is in the way. */
export function weightSpots(shapes: EdgeShape[]): Point[] {
  if (shapes.length > MOST_EDGES_DETAILED) return shapes.map(({ samples }) => samples[4]);
  const spots: Point[] = [];
  const spans = shapes.map(({ samples }) => Math.max(...samples.map((at) => distance(at, samples[4]))));
  for (const shape of shapes) {
    let [best, most] = [shape.samples[4], -1];
    for (const index of [4, 3, 5, 2, 6]) {
      const spot = shape.samples[index];
      let room = roomAt(spot, spots, WEIGHT_ROOM);
      for (let i = 0; i < shapes.length && room > most; i++) {
        const { samples } = shapes[i];
        if (shapes[i] !== shape && distance(spot, samples[4]) < spans[i] + room)
          room = roomAt(spot, samples, room);
      }
      if (room > most) [best, most] = [spot, room];
    }
    spots.push(best);
  }
  return spots;
}

interface Geometry {
  free: number[];
  shapes: EdgeShape[];
  weights: Point[];
}

/** Remembered, since a reset and an undo come back to an input, and the next one is drawn ahead. */
export const geometryOf = remembered((input: GraphInput): Geometry => {
  const free = freeDirections(input);
  const shapes = edgeShapes(input, free);
  return { free, shapes, weights: input.weighted ? weightSpots(shapes) : [] };
});
