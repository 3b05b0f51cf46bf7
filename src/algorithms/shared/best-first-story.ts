import { cheaper, sameCost } from '../../core/cost.ts';
import { Grid } from '../../core/grid.ts';
import { precedes } from '../../core/heap.ts';
import { Mark, type State } from '../../core/state.ts';
import type { Algorithm, EventType, ListPanel, Scene } from '../algorithm.ts';
import { say, type Sentence } from '../sentence.ts';
import { bestFirst, priorityOf, type Strategy } from './best-first.ts';
import { exhausted, pathEvents, tally } from './ending.ts';

const enumeration = new Intl.ListFormat('fr');

/** The few words in which the three best-first searches differ. */
export interface Wording {
  /** The open list's label. */
  list: string;
  /** The name of the priority, with its article: « le plus petit f ». */
  lowest: string;
  /** The name of the cost so far. */
  cost: string;
  /** A vertex's priority, worked out. */
  score(scene: Scene, vertex: number): Sentence;
}

export function costSoFar({ state }: Scene, vertex: number): number {
  return state.values('g')[vertex];
}

export function estimateOf({ problem }: Scene, vertex: number): number {
  return problem.heuristic.estimate(vertex);
}

export function priorityIn(strategy: Strategy): (scene: Scene, vertex: number) => number {
  return (scene, vertex) => {
    const g = costSoFar(scene, vertex);
    if (Number.isNaN(g)) return NaN;
    return priorityOf(
      strategy,
      g,
      strategy.usesEstimate ? estimateOf(scene, vertex) : 0,
      scene.problem.weight,
    );
  };
}

export function bestFirstStory(
  strategy: Strategy,
  wording: Wording,
): Pick<Algorithm, 'run' | 'events' | 'lists' | 'legend'> {
  return {
    run: (problem, trace) => bestFirst(problem, trace, strategy),
    legend: { waiting: 'ouvert', done: 'fermé' },
    events: { ...vertexEvents(wording), ...neighbourEvents(strategy, wording), ...pathEvents },
    lists: (scene) => [openList(strategy, wording.list, scene)],
  };
}

function reach(state: State, vertex: number, parent: number, cost: number): void {
  state.marks[vertex] = Mark.waiting;
  state.values('g')[vertex] = cost;
  state.link(vertex, parent);
}

function vertexEvents({ lowest, score }: Wording): Record<string, EventType> {
  return {
    start: {
      apply: reach,
      narrate({ vertex }, scene) {
        const { name, noun, e, le } = scene.words;
        return say`Au départ, ${name(vertex)} est ${le} seul${e} ${noun} ouvert${e}, avec ${score(scene, vertex)}.`;
      },
    },
    take: {
      apply: (state, vertex) => state.visit(vertex),
      narrate({ vertex }, scene) {
        const { name, noun, e, le } = scene.words;
        const choice = say`Parmi les ${noun}s ouvert${e}s, ${name(vertex)} a ${lowest} (${score(scene, vertex)})`;
        if (vertex === scene.problem.goal) return say`${choice} : c’est l’arrivée, on s’arrête.`;
        const actions = enumeration.format([
          `on ${le} ferme`,
          ...tally(scene, 'open', 'on ouvre'),
          ...tally(scene, 'reopen', 'on rouvre'),
          ...tally(scene, 'improve', 'on améliore le trajet vers'),
        ]);
        return say`${choice} : ${actions}.`;
      },
    },
    end: exhausted('Il ne reste plus rien à explorer'),
  };
}

function neighbourEvents(
  { usesCost, reopens }: Strategy,
  { cost, score }: Wording,
): Record<string, EventType> {
  const glance = { opens: 'fine', looks: true } as const;
  const events: Record<string, EventType> = {
    wall: {
      ...glance,
      narrate({ vertex, other }, { problem: { graph }, words: { name } }) {
        if (!(graph instanceof Grid))
          return say`Un mur sépare ${name(other)} de ${name(vertex)} : on ne passe pas.`;
        if (graph.costs[vertex] === 0) return say`${name(vertex)} est un mur : on l’ignore.`;
        return say`La diagonale vers ${name(vertex)} couperait le coin d’un mur : on ne passe pas.`;
      },
    },
    closed: {
      ...glance,
      narrate({ vertex, other, value }, scene) {
        const { name, e } = scene.words;
        const known = costSoFar(scene, vertex);
        const isBetter = usesCost && cheaper(value, known);
        if (!reopens && !isBetter) return say`${name(vertex)} est déjà fermé${e} : on n’y revient pas.`;
        return isBetter
          ? say`${name(vertex)} est déjà fermé${e} : on n’y revient pas, alors que passer par ${name(other)} coûterait ${value} au lieu de ${known} !`
          : say`${name(vertex)} est déjà fermé${e}, et passer par ${name(other)} ne fait pas mieux (${value} contre ${known}) : on l’ignore.`;
      },
    },
    keep: {
      ...glance,
      narrate({ vertex, other, value }, scene) {
        const { name, e, il } = scene.words;
        const known = costSoFar(scene, vertex);
        if (!usesCost) return say`${name(vertex)} est déjà ouvert${e} : ${il} garde son premier parent.`;
        const comparison = sameCost(value, known)
          ? say`autant (${value})`
          : say`plus cher (${value} contre ${known})`;
        return say`${name(vertex)} est déjà ouvert${e}, et passer par ${name(other)} coûterait ${comparison} : rien ne change.`;
      },
    },
    open: {
      ...glance,
      apply: reach,
      narrate({ vertex, other }, scene) {
        const { name, e } = scene.words;
        return say`${name(vertex)} est encore inconnu${e} : on l’ouvre avec ${score(scene, vertex)}, et ${name(other)} pour parent.`;
      },
    },
    improve: {
      ...glance,
      apply: reach,
      narrate: ({ vertex, other, value }, { words: { name, e } }) =>
        say`${name(vertex)} est déjà ouvert${e}, mais passer par ${name(other)} coûte moins cher : ${cost} descend à ${value}, et ${name(other)} devient son parent.`,
    },
    reopen: {
      ...glance,
      apply: reach,
      narrate: ({ vertex, other, value }, { words: { name, e, le } }) =>
        say`${name(vertex)} était fermé${e}, mais passer par ${name(other)} coûte moins cher : on ${le} rouvre, avec ${cost} = ${value}.`,
    },
  };
  if (!usesCost) delete events.improve;
  if (!reopens) delete events.reopen;
  return events;
}

function openList(strategy: Strategy, label: string, scene: Scene): ListPanel {
  const priority = priorityIn(strategy);
  const note = (vertex: number): number => priority(scene, vertex);
  const tie = (vertex: number): number => (strategy.usesEstimate ? estimateOf(scene, vertex) : 0);
  const { marks } = scene.state;
  const vertices: number[] = [];
  for (let v = marks.indexOf(Mark.waiting); v >= 0; v = marks.indexOf(Mark.waiting, v + 1)) vertices.push(v);
  vertices.sort((u, v) => (precedes(note(u), tie(u), u, note(v), tie(v), v) ? -1 : 1));
  return { label, shape: 'sorted', vertices, note };
}
