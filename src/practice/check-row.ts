import { say, type Sentence } from '../algorithms/sentence.ts';
import { cheaper, sameCost } from '../core/cost.ts';
import { shownValue } from '../core/french.ts';
import { arcsFrom } from '../core/graph.ts';
import { NONE } from '../core/input.ts';
import { readCell, type CellAnswer } from './cell-answer.ts';
import type { Verdict } from './judge.ts';
import type { Position } from './position.ts';
import { formatDistance, traceRows, type TraceRow } from './trace-table.ts';

interface Row {
  position: Position;
  before: TraceRow;
  after: TraceRow;
}

/** Breadth-first search counts edges, whatever they weigh. */
function stepCost({ game: { algo, problem } }: Position, from: number, to: number): number | undefined {
  const arc = arcsFrom(problem.graph, from).find((each) => each.to === to);
  return arc && (algo === 'largeur' ? 1 : arc.weight);
}

/** How far a sum can be off when its terms were read from the figure, which rounds the long ones. */
function roundingSlack({ position: { game, picks }, after }: Row): number {
  const terms = picks.flatMap((from) => [
    after.cells[from].value,
    ...arcsFrom(game.problem.graph, from).map(({ weight }) => weight),
  ]);
  const error = terms.reduce((sum, term) => sum + Math.abs(term - shownValue(term)), 0);
  return Math.min(0.005 * (picks.length + 1), error);
}

/** The value as the figure would show it, or to two decimals unless that leaves next to nothing of it. */
const roundingsOf = (value: number): number[] => [shownValue(value), value < 0.1 ? value : +value.toFixed(2)];

function valueFits(row: Row, vertex: number, { value, terms }: CellAnswer): boolean {
  const { position, before, after } = row;
  const { algo, problem } = position.game;
  const expected = after.cells[vertex].value;
  if (value === undefined) return expected === before.cells[vertex].value;
  if (expected === Infinity) return value === Infinity || (value === -1 && algo === 'largeur');
  const slack = algo === 'largeur' ? 0 : roundingSlack(row);
  const fits = (given: number): boolean =>
    !cheaper(slack, Math.abs(given - expected)) ||
    roundingsOf(expected).some((each) => sameCost(given, each));
  if (fits(value)) return true;
  // `g + h = f` shows g too.
  const h = problem.weight * problem.heuristic.estimate(vertex);
  return (
    algo === 'a-etoile' &&
    terms.length > 1 &&
    fits(value - terms.at(-1)!) &&
    Math.abs(terms.at(-1)! - h) < 0.01
  );
}

/** Any vertex already taken through which the value is reached will do: courses differ on ties. */
function parentFits({ position, after }: Row, vertex: number, parent: number): boolean {
  const { cells } = after;
  if (parent === NONE || parent === cells[vertex].parent) return true;
  if (vertex === position.game.problem.start) return parent === vertex;
  const turn = position.picks.indexOf(parent);
  const cost = turn >= 0 ? stepCost(position, parent, vertex) : undefined;
  // Along a weight of zero, two vertices could each be the other's parent.
  if (cost === 0 && position.picks.slice(0, turn).includes(vertex)) return false;
  return cost !== undefined && sameCost(cells[parent].value + cost, cells[vertex].value);
}

/** The search stops on taking the goal, but some courses examine its neighbours first. */
function looksPastGoal(row: Row, vertex: number, answer: CellAnswer): boolean {
  const { position, after } = row;
  const { goal } = position.game.problem;
  const cost = after.vertex === goal ? stepCost(position, goal, vertex) : undefined;
  const value = cost === undefined ? Infinity : after.cells[goal].value + cost;
  if (!cheaper(value, after.cells[vertex].value)) return false;
  const cells = after.cells.with(vertex, { value, parent: goal, closed: false });
  const further = { ...row, after: { ...after, cells } };
  return valueFits(further, vertex, answer) && parentFits(further, vertex, answer.parent);
}

function explain({ position, before, after }: Row, vertex: number, { value }: CellAnswer): Sentence {
  const { algo, problem } = position.game;
  const { name } = position.scene.words;
  const [it, taken] = [name(vertex), name(after.vertex)];
  const [old, expected] = [before, after].map(({ cells }) => cells[vertex].value);
  const from = after.cells[after.vertex].value;
  const cost = stepCost(position, after.vertex, vertex);
  const is = (other: number): boolean => value !== undefined && sameCost(value, other);
  const f = expected + problem.weight * problem.heuristic.estimate(vertex);
  // The old value, or that of the new route, may equal f by chance.
  if (algo === 'a-etoile' && f < Infinity && is(f) && !is(old) && !(cost !== undefined && is(from + cost)))
    return say`Pour ${it}, vous avez écrit f : la table attend g, le coût depuis le départ.`;
  if (vertex === after.vertex) return say`Choisir ${it} ne change pas sa valeur, qui reste ${old}.`;
  if (after.vertex === problem.goal)
    return say`La recherche s’arrête à ${taken} : la valeur de ${it} reste ${formatDistance(old)}.`;
  if (cost === undefined)
    return say`On ne va pas de ${taken} à ${it} en un pas : sa valeur reste ${formatDistance(old)}.`;
  if (expected === old) {
    if (algo === 'largeur') return say`${it} est déjà découvert : sa valeur reste ${old}.`;
    if (cheaper(from + cost, old))
      return say`${it} est fermé : Dijkstra n’y revient pas, même pour un meilleur trajet.`;
    return say`Passer par ${taken} mènerait à ${it} pour ${from + cost}, ce qui ne fait pas mieux que ${old} : on garde ${old}.`;
  }
  if (old === Infinity && (value ?? Infinity) === Infinity)
    return say`On atteint ${it} depuis ${taken} : il reçoit une valeur dès la ligne de ${taken}.`;
  if (algo === 'largeur')
    return say`${it} est découvert depuis ${taken} : sa valeur est celle de ${taken}, plus 1.`;
  if (is(cost))
    return say`Pour ${it}, vous avez écrit le poids seul : ajoutez-y ${from}, le coût pour atteindre ${taken}.`;
  if (old < Infinity && (value === undefined || is(old)))
    return say`${it} était à ${old}, mais passer par ${taken} coûte moins cher : sa valeur baisse.`;
  return say`On atteint ${it} depuis ${taken} : ajoutez le poids ${cost} à la valeur de ${taken}.`;
}

/** Each cell's objection, if any, for the row of the position's last pick. */
export function checkRow(position: Position, typed: string[]): (Verdict | undefined)[] {
  const { graph } = position.game.problem;
  const { name } = position.scene.words;
  const [before, after] = traceRows(position.run).slice(position.picks.length - 1);
  const row = { position, before, after };
  const labels = after.cells.map((_, vertex) => graph.label(vertex));
  return after.cells.map((cell, vertex) => {
    const readings = readCell(typed[vertex] ?? '', labels);
    if (readings.length === 0) {
      const sentence = say`La case de ${name(vertex)} est illisible : écrivez un nombre comme 2,5, ou inf, ou laissez-la vide si rien ne change.`;
      return { tone: 'neutral', sentence };
    }
    if (readings.some((answer) => looksPastGoal(row, vertex, answer))) return undefined;
    const fitting = readings.filter((answer) => valueFits(row, vertex, answer));
    if (fitting.length === 0) return { tone: 'wrong', sentence: explain(row, vertex, readings[0]) };
    if (cell.value === Infinity || fitting.some(({ parent }) => parentFits(row, vertex, parent)))
      return undefined;
    return {
      tone: 'wrong',
      sentence: say`La valeur de ${name(vertex)} est juste, mais elle ne vient pas de ${name(fitting[0].parent)}.`,
    };
  });
}
