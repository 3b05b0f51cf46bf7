// What makes each kind of answer right. Each function gives the reason why an answer is wrong, if it is.
import { cheaper, sameCost } from '../../core/cost.ts';
import { formatNumber } from '../../core/french.ts';
import { arcsFrom, pathCost } from '../../core/graph.ts';
import type { Value } from '../protocol.ts';
import type { Subject } from '../subject.ts';
import type { Trial } from '../trial.ts';
import { isCollection, numberOf, written } from '../values.ts';
import { orderFault, type OrderName } from './orders.ts';
import type { Table } from './shapes.ts';

export type Fault = string | undefined;

export const BACKWARDS = 'le chemin est à l’envers.';
export const FROM_ONE = 'chaque distance est trop grande de 1, car le départ est à la distance 0.';

function firstFault(vertices: Iterable<number>, faultOf: (vertex: number) => Fault): Fault {
  for (const vertex of vertices) {
    const fault = faultOf(vertex);
    if (fault) return fault;
  }
  return undefined;
}

/** The usual ways to say that there is no path. */
export function saysNone(value: Value | undefined): boolean {
  if (isCollection(value)) return value.items.length === 0;
  const number = numberOf(value);
  if (number !== undefined) return number < 0 || number === Infinity;
  return value === undefined || value === null || value === false || typeof value === 'string';
}

export function distanceFault(
  subject: Subject,
  vertex: number,
  value: Value | undefined,
  truth: number,
): Fault {
  const number = numberOf(value);
  const label = subject.label(vertex);
  if (truth < Infinity) {
    if (number !== undefined && sameCost(number, truth)) return undefined;
    if (value === undefined) return `il manque la distance de ${label}, qui vaut ${formatNumber(truth)}.`;
    return `la distance de ${label} est ${formatNumber(truth)}, et non ${written(value, 20)}.`;
  }
  // A number that no path could cost stands for infinity.
  const { graph } = subject.problem;
  const weights = subject.hops.flatMap((_, u) => arcsFrom(graph, u).map(({ weight }) => weight));
  const total = weights.reduce((sum, weight) => sum + weight, 0) / (graph.directed ? 1 : 2);
  const longest = Math.min(total, (graph.order - 1) * Math.max(1, ...weights));
  if (saysNone(value) || (number ?? 0) > longest) return undefined;
  return `${label} n’est pas accessible, mais reçoit la distance ${written(value ?? null, 20)}.`;
}

export function distancesFault(subject: Subject, table: Table, truth: ArrayLike<number>): Fault {
  if (subject.reachable.every((v) => numberOf(table.get(v)) === truth[v] + 1)) return FROM_ONE;
  return firstFault(subject.hops.keys(), (v) => distanceFault(subject, v, table.get(v), truth[v]));
}

export function pathFault(subject: Subject, path: number[], shortest: boolean): Fault {
  const { graph, start, goal } = subject.problem;
  if (path.length === 0) return 'il existe pourtant un chemin.';
  if (path[0] === goal && path.at(-1) === start && start !== goal) return BACKWARDS;
  if (path[0] !== start) return `le chemin doit commencer par le départ, ${subject.label(start)}.`;
  if (path.at(-1) !== goal) return `le chemin doit finir par l’arrivée, ${subject.label(goal)}.`;
  const gap = path.findIndex((v, i) => i > 0 && !subject.neighbours(path[i - 1]).includes(v));
  if (gap > 0)
    return `on ne peut pas passer de ${subject.label(path[gap - 1])} à ${subject.label(path[gap])}.`;
  const [cost, best] = [pathCost(graph, path), subject.costs[goal]];
  if (!shortest || !cheaper(best, cost)) return undefined;
  return `ce chemin coûte ${formatNumber(cost)}, et le meilleur ${formatNumber(best)}.`;
}

/** From the start to a vertex, by a table of parents. Empty when the chain breaks off. */
export function routeIn(table: Table, end: number, { subject, vertexOf }: Trial): number[] {
  const route = [end];
  while (route[0] !== subject.problem.start) {
    const parent = vertexOf(table.get(route[0]));
    if (parent === undefined || route.includes(parent)) return [];
    route.unshift(parent);
  }
  return route;
}

export function routeFault(trial: Trial, table: Table, shortest: boolean): Fault {
  const { subject } = trial;
  const { goal } = subject.problem;
  const route = routeIn(table, goal, trial);
  if (route.length > 0 || (saysNone(table.get(goal)) && trial.vertexOf(table.get(goal)) === undefined))
    return pathFault(subject, route, shortest);
  const areDistances = !distanceFault(subject, goal, table.get(goal), subject.costs[goal]);
  return areDistances
    ? 'ce sont des distances, et non un chemin.'
    : 'on n’y lit aucun chemin jusqu’à l’arrivée.';
}

/** Whether the children of each vertex can be put in an order that makes the tree a depth-first one. */
function isDepthFirstTree(subject: Subject, routes: Map<number, number[]>): boolean {
  const left = new Set(subject.reachable);
  const subtree = (root: number): number[] => subject.reachable.filter((v) => routes.get(v)!.includes(root));
  const descend = (u: number): boolean => {
    left.delete(u);
    const children = [...left].filter((v) => routes.get(v)!.at(-2) === u);
    if (children.length === 0) return true;
    const next = children.find((child) => {
      const below = subtree(child);
      return below.every((w) => subject.neighbours(w).every((x) => below.includes(x) || !left.has(x)));
    });
    return next !== undefined && descend(next) && descend(u);
  };
  return descend(subject.problem.start);
}

export function parentsFault(trial: Trial, name: OrderName, table: Table): Fault {
  const { subject } = trial;
  const routes = new Map(subject.hops.map((_, v) => [v, routeIn(table, v, trial)]));
  const fault = firstFault(routes.keys(), (v) => {
    const [route, label] = [routes.get(v)!, subject.label(v)];
    if (subject.hops[v] === Infinity) return route.length > 0 ? `${label} n’est pas accessible.` : undefined;
    if (route.length === 0) return `les parents de ${label} ne mènent pas au départ.`;
    if (route.length > 1 && !subject.neighbours(route.at(-2)!).includes(v))
      return `${label} n’est pas voisin de son parent.`;
    const isFar = name === 'largeur' && route.length - 1 > subject.hops[v];
    return isFar ? `les parents de ${label} font un détour.` : undefined;
  });
  if (fault || name === 'largeur' || isDepthFirstTree(subject, routes)) return fault;
  return 'aucun parcours en profondeur ne donne ces parents.';
}

/** Marks hold no order, so the order that was observed stands in for it, when all of it was. */
export function marksFault({ subject, explored }: Trial, name: OrderName, table: Table): Fault {
  const mark = table.get(subject.problem.start);
  const fault = firstFault(subject.hops.keys(), (v) => {
    const isMarked = Boolean(mark) && table.get(v) === mark;
    if (isMarked === subject.hops[v] < Infinity) return undefined;
    return isMarked ? `${subject.label(v)} n’est pas accessible.` : `il manque ${subject.label(v)}.`;
  });
  // Rows read in storage order may only have been copied.
  if (fault || explored.length !== subject.reachable.length || explored.every((v, i) => v === i))
    return fault;
  return orderFault(subject, name, explored);
}
