import { pose, type Library } from '../algorithms/pose.ts';
import { NONE, type Input } from '../core/input.ts';
import { seededRandom } from '../core/random.ts';
import type { Settings } from '../core/settings.ts';
import { layOut } from '../notation/layout.ts';
import { instanceLike } from './candidates.ts';
import { gameOf, positionAfter, type Game } from './position.ts';
import { exposes, usualMistakes } from './traps.ts';

/** A reader's own heuristic may leave some mistakes no way to show. */
const MOST_JUDGED = 400;
const MOST_DRAWN = 3000;

/** Long enough to teach something, and with nothing out of reach. */
function isWorthRunning(game: Game): boolean {
  const { graph, goal } = game.problem;
  const { solution } = positionAfter(game, []);
  if (goal !== NONE) return solution.length >= 5 && solution.at(-1) === goal;
  return solution.length >= (graph.noun === 'case' ? graph.order / 2 : graph.order);
}

/** A new instance on which each usual mistake, or else the likeliest ones, gives a wrong answer. */
export function anotherInstance(model: Input, settings: Settings, library: Library, seed: number): Input {
  const { algo } = settings;
  const random = seededRandom(seed);
  const mistakes = usualMistakes(algo, model);
  let best = { input: instanceLike(model, algo, random), exposed: -1 };
  for (let drawn = 0, judged = 0; drawn < MOST_DRAWN && judged < MOST_JUDGED; drawn++) {
    const input = instanceLike(model, algo, random);
    const game = gameOf(algo, library(algo), pose(input, settings, library), false);
    if (!isWorthRunning(game)) continue;
    judged++;
    const missed = mistakes.findIndex((mistake) => !exposes(game, mistake));
    const exposed = missed < 0 ? mistakes.length : missed;
    if (exposed > best.exposed) best = { input, exposed };
    if (exposed === mistakes.length) break;
  }
  const { input } = best;
  return input.kind === 'graph' ? { ...input, positions: layOut(input) } : input;
}
