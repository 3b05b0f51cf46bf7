import { say, type Sentence } from '../algorithms/sentence.ts';
import { cheaper } from '../core/cost.ts';
import { shownValue } from '../core/french.ts';
import { arcsFrom } from '../core/graph.ts';
import { Grid } from '../core/grid.ts';
import { Mark } from '../core/state.ts';
import { frontierOf, lowest, type Candidate } from './frontier.ts';
import type { Position } from './position.ts';
import { allowedPicks, ruleOf, type Rule } from './rules.ts';
import { scoreOf } from './score.ts';

/** `neutral` is not accepted, but is no mistake either. */
export interface Verdict {
  tone: 'right' | 'wrong' | 'neutral';
  sentence: Sentence;
}

const wrong = (sentence: Sentence): Verdict => ({ tone: 'wrong', sentence });
const neutral = (sentence: Sentence): Verdict => ({ tone: 'neutral', sentence });

/** Why a vertex cannot come next, or nothing when it can. */
export function objectionTo(position: Position, vertex: number): Verdict | undefined {
  const allowed = allowedPicks(position);
  if (allowed.includes(vertex)) return undefined;
  const { name, il } = position.scene.words;
  const { start } = position.game.problem;
  const rule = ruleOf(position);
  if (position.picks.length === 0) return wrong(say`On commence par le départ, ${name(start)}.`);
  if (vertex === position.picks.at(-1))
    return neutral(say`On vient de prendre ${name(vertex)} : que choisit l’algorithme ensuite ?`);
  if (!rule) return wrong(say`Avec l’ordre imposé par l’énoncé, ce n’est pas le tour de ${name(vertex)}.`);

  const frontier = frontierOf(position);
  const [chosen, best] = [vertex, allowed[0]].map((v) => frontier.find((each) => each.vertex === v));
  if (!chosen || !best) return outsideFrontier(position, vertex);
  if (cheaper(rule.priority(best), rule.priority(chosen))) return outranked(position, rule, chosen, best);
  return wrong(
    say`L’algorithme permettrait ${name(vertex)}, mais avec l’ordre imposé par l’énoncé, ${il} vient après ${name(best.vertex)}.`,
  );
}

function outsideFrontier({ game: { algo, problem }, picks, scene }: Position, vertex: number): Verdict {
  const { graph } = problem;
  const { name, e, le, noun } = scene.words;
  const it = name(vertex);
  const container = algo === 'largeur' ? 'file' : algo === 'pile' && 'pile';
  if (graph instanceof Grid && graph.costs[vertex] === 0)
    return wrong(say`${it} est un mur : on n’y entre pas.`);
  if (picks.includes(vertex)) {
    if (container) return wrong(say`${it} est déjà sorti${e} de la ${container}, et n’y revient jamais.`);
    if (algo !== 'profondeur')
      return wrong(say`${it} est déjà fermé${e} : on choisit parmi les ${noun}s ouvert${e}s.`);
    return scene.state.marks[vertex] === Mark.waiting
      ? neutral(
          say`Les retours en arrière se font tout seuls : choisissez ${le} prochain${e} ${noun} encore inconnu${e}.`,
        )
      : wrong(say`${it} est déjà terminé${e} : on n’y retourne pas.`);
  }
  const backwards = graph.directed && arcsFrom(graph, vertex).find(({ to }) => picks.includes(to));
  if (backwards)
    return wrong(say`L’arc va de ${it} vers ${name(backwards.to)} : on ne le prend pas à l’envers.`);
  const status = container ? `dans la ${container}` : algo === 'profondeur' ? 'à portée' : `ouvert${e}`;
  return wrong(say`${it} n’est pas encore ${status} : aucun${e} ${noun} déjà pris${e} n’y mène en un pas.`);
}

function outranked(position: Position, rule: Rule, chosen: Candidate, best: Candidate): Verdict {
  const { name } = position.scene.words;
  if (roundingHides(position, rule, chosen, best)) {
    return neutral(
      say`L’écart est de l’ordre des arrondis, mais ${name(best.vertex)} passe avant ${name(chosen.vertex)}.`,
    );
  }
  const frontier = frontierOf(position);
  const { vertex } = chosen;
  // A mistake that allows the right answer too does not explain this one.
  const fits = rule.mistakes.find(({ priority }) => {
    const allowed = lowest(frontier, priority).map((each) => each.vertex);
    return allowed.includes(vertex) && !allowed.includes(best.vertex);
  });
  const early = vertex === position.game.problem.goal && position.game.algo !== 'profondeur';
  const blame = early ? 'découvrir l’arrivée ne suffit pas, il faut que son tour vienne' : fits?.blame;
  return wrong(say`${comparison(position, chosen, best)}${blame ? say` : ${blame}` : []}.`);
}

/** A drawing writes only one decimal in a cell, and each of g and h may be rounded. */
function roundingHides(
  { scene, game }: Position,
  { priority }: Rule,
  chosen: Candidate,
  best: Candidate,
): boolean {
  const shown = scene.words.noun === 'case' ? (term: number): number => +term.toFixed(1) : shownValue;
  const terms = [chosen, best].flatMap(({ g, h }) => ({ glouton: [h], dijkstra: [g] })[game.algo] ?? [g, h]);
  const error = terms.reduce((sum, term) => sum + (Math.abs(term - shown(term)) || 0), 0);
  const factor = game.algo === 'a-etoile' ? Math.max(1, best.weight) : 1;
  return !cheaper(error * factor, priority(chosen) - priority(best));
}

function comparison(position: Position, chosen: Candidate, best: Candidate): Sentence {
  const { name, e } = position.scene.words;
  const [it, other] = [name(chosen.vertex), name(best.vertex)];
  switch (position.game.algo) {
    case 'largeur':
      return say`${it} est entré${e} dans la file après ${other}`;
    case 'pile':
      return say`${it} est entré${e} dans la pile avant ${other}`;
    case 'profondeur': {
      const [deep, shallow] = [best, chosen].map(({ last }) => name(position.picks[last]));
      return say`${deep} a encore un${e} voisin${e} inconnu${e}, ${other}, et il est trop tôt pour remonter à ${shallow}`;
    }
    default:
      return say`${it} a ${scoreOf(position, chosen)}, mais ${other} a ${scoreOf(position, best)}`;
  }
}
