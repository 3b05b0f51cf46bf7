// Which orders of visit each kind of search can produce, whatever its order of neighbours.
import { wordsFor } from '../../algorithms/sentence.ts';
import { counted } from '../../core/french.ts';
import type { Subject } from '../subject.ts';

export interface OrderFault {
  /** The rank of the first vertex out of place. */
  index: number;
  reason: string;
}

/** Why a vertex cannot come next after the given ones, if so. */
type Rule = (subject: Subject, before: number[], vertex: number) => string | undefined;

const breadthFirst: Rule = (subject, before, vertex) => {
  const { hops } = subject;
  const nearer = subject.reachable.find((other) => hops[other] < hops[vertex] && !before.includes(other));
  if (nearer === undefined) return undefined;
  const { le, noun } = wordsFor(subject.problem.graph);
  const [far, near] = [vertex, nearer].map(
    (each) => `${le} ${noun} ${subject.label(each)} (à ${counted(hops[each], 'arête')} du départ)`,
  );
  return `${far} passe avant ${near}.`;
};

const depthFirst: Rule = (subject, before, vertex) => {
  const unseen = (u: number): number[] => subject.neighbours(u).filter((v) => !before.includes(v));
  const deepest = before.findLast((u) => unseen(u).length > 0);
  if (deepest === undefined || unseen(deepest).includes(vertex)) return undefined;
  const [next, from, left] = [vertex, deepest, unseen(deepest)[0]].map((each) => subject.label(each));
  return `on passe à ${next} alors que ${from} a encore un voisin à visiter, ${left}.`;
};

/** A stack that marks on push goes on with one of the vertices that it pushed last. */
const markOnPush: Rule = (subject, before, vertex) => {
  const pushedBy = (v: number): number => before.findIndex((u) => subject.neighbours(u).includes(v));
  const waiting = subject.reachable.filter((v) => !before.includes(v));
  return pushedBy(vertex) === Math.max(...waiting.map(pushedBy))
    ? undefined
    : 'ce n’est pas l’ordre d’une pile.';
};

const RULES = { largeur: breadthFirst, profondeur: depthFirst, pile: markOnPush };
export type OrderName = keyof typeof RULES;

/** The first fault of an order that may stop early. */
export function prefixFault(subject: Subject, name: OrderName, order: number[]): OrderFault | undefined {
  const { start } = subject.problem;
  for (const [index, vertex] of order.entries()) {
    const before = order.slice(0, index);
    const label = subject.label(vertex);
    let reason: string | undefined;
    if (index === 0)
      reason =
        vertex === start ? undefined : `le parcours doit commencer par le départ, ${subject.label(start)}.`;
    else if (before.includes(vertex)) reason = `${label} apparaît deux fois.`;
    else if (subject.hops[vertex] === Infinity) reason = `${label} n’est pas accessible depuis le départ.`;
    else reason = RULES[name](subject, before, vertex);
    if (reason) return { index, reason };
  }
  return undefined;
}

export function orderFault(subject: Subject, name: OrderName, order: number[]): string | undefined {
  const missing = subject.reachable.find((vertex) => !order.includes(vertex));
  const omission = missing === undefined ? undefined : `il manque ${subject.label(missing)}.`;
  return prefixFault(subject, name, order)?.reason ?? omission;
}

/** One order that the rule allows. Breadth first, it is a queue's, as in the lessons. */
export function someOrder(subject: Subject, name: OrderName): number[] {
  const order = [subject.problem.start];
  const { reachable } = subject;
  while (order.length < reachable.length) {
    const discovered = order.flatMap((u) => subject.neighbours(u));
    order.push(discovered.find((v) => !order.includes(v) && !RULES[name](subject, order, v))!);
  }
  return order;
}
