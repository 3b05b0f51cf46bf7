// Rough drawings, of which the most readable is then polished.
import { forceLink, forceSimulation, type SimulationNodeDatum } from 'd3-force';
import { hopsFrom } from '../../core/hops.ts';
import type { Point } from '../../core/input.ts';
import type { Random } from '../../core/random.ts';
import { fitted, LONGEST_EDGE, type Scene } from './scene.ts';

const TICKS = 30;

export interface Spring {
  source: number;
  target: number;
  hops: number;
}

/** One spring per pair of vertices. Separate components are held a little apart. */
export function springsOf(scene: Scene): Spring[] {
  const table = scene.neighbours.map((_, source) => hopsFrom(scene.neighbours, source));
  const reach = table.map((row) => Math.max(...row.filter(Number.isFinite)));
  return table.flatMap((row, source) =>
    row.slice(0, source).map((hops, target) => ({
      source,
      target,
      hops: Number.isFinite(hops) ? hops : 1.2 + 0.4 * (reach[source] + reach[target]),
    })),
  );
}

function turned(points: Point[], angle: number): Point[] {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return points.map(({ x, y }) => ({ x: x * cos + y * sin, y: y * cos - x * sin }));
}

/** The nearest angle that makes one of the edges level, since a slight tilt looks like a mistake. */
function levelled({ edges }: Scene, points: Point[], angle: number): number {
  const tilts = edges.map(([u, v]) => {
    const direction = Math.atan2(points[v].y - points[u].y, points[v].x - points[u].x);
    return Math.atan(Math.tan(direction - angle));
  });
  const least = tilts.reduce((best, tilt) => (Math.abs(tilt) < Math.abs(best) ? tilt : best), Infinity);
  return Math.abs(least) < 0.55 ? angle + least : angle;
}

/** Two ways to face: the long axis about level, or the start due left of the centre. */
function facings(scene: Scene, points: Point[]): Point[][] {
  const mean = (of: (point: Point) => number): number =>
    points.reduce((sum, point) => sum + of(point), 0) / points.length;
  const [cx, cy] = [mean(({ x }) => x), mean(({ y }) => y)];
  const covariance = mean(({ x, y }) => (x - cx) * (y - cy));
  const elongation = mean(({ x, y }) => (x - cx) ** 2 - (y - cy) ** 2);
  const axis = Math.atan2(2 * covariance, elongation) / 2;
  const away = Math.atan2(cy - points[scene.start].y, cx - points[scene.start].x);
  return [levelled(scene, points, Math.cos(axis - away) < 0 ? axis + Math.PI : axis), away].map((angle) =>
    fitted(scene, turned(points, angle), 1.9, LONGEST_EDGE),
  );
}

/** Distances on the page follow distances in the graph. An exponent below 1 curls long chains up. */
export function sprung(scene: Scene, springs: Spring[], exponent: number, random: Random): Point[][] {
  const nodes: (SimulationNodeDatum & Point)[] = scene.neighbours.map(() => ({
    x: random(1000) / 250,
    y: random(1000) / 250,
  }));
  const longest = springs.reduce((most, { hops }) => Math.max(most, hops), 1);
  const links = forceLink(springs.map((spring) => ({ ...spring }))).distance(({ hops }) => hops ** exponent);
  const simulation = forceSimulation(nodes).stop().alphaDecay(0).velocityDecay(0).force('springs', links);
  // Every spring pulls fully at first, which untangles; then the long ones let go, which evens edges out.
  for (let stage = 0; stage < TICKS; stage += 3) {
    const heat = longest ** 2 * (0.05 / longest ** 2) ** (stage / (TICKS - 3));
    links.strength(({ hops }) => Math.min(1, heat / hops ** 2));
    for (let tick = 0; tick < 3; tick++) {
      simulation.tick();
      for (const node of nodes) node.vx = node.vy = 0;
    }
  }
  return facings(scene, nodes);
}

/** Each vertex's rank in a depth-first walk, which keeps neighbours together. */
function ranksOf({ neighbours, start }: Scene): number[] {
  const ranks = neighbours.map(() => -1);
  let next = 0;
  const visit = (vertex: number): void => {
    if (ranks[vertex] >= 0) return;
    ranks[vertex] = next++;
    neighbours[vertex].forEach(visit);
  };
  [start, ...ranks.keys()].forEach(visit);
  return ranks;
}

/** A ring suits cycles and dense graphs; winding rows suit long chains and lone vertices. */
export function regular(scene: Scene): Point[][] {
  const ranks = ranksOf(scene);
  const radius = Math.min(1, ranks.length / 4);
  const ring = ranks.map((rank) => {
    const angle = (2 * Math.PI * rank) / ranks.length;
    return { x: -radius * Math.cos(angle), y: -radius * Math.sin(angle) };
  });
  const windings = [1.5, 0.8].map((aspect) => {
    const columns = Math.ceil(Math.sqrt(ranks.length * aspect));
    return ranks.map((rank) => {
      const y = Math.floor(rank / columns);
      return { x: y % 2 === 0 ? rank % columns : columns - 1 - (rank % columns), y };
    });
  });
  return [ring, ...windings].map((points) => fitted(scene, points, 1.9, LONGEST_EDGE));
}
