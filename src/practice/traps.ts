import type { Input } from '../core/input.ts';
import { frontierOf, lowest } from './frontier.ts';
import { positionAfter, type Game } from './position.ts';
import { allowedPicks, RULES, type Mistake } from './rules.ts';
import { isKnownSearch } from './spec.ts';

/** Past this many positions, the mistake is given the benefit of the doubt. */
const PATIENCE = 40;

export function usualMistakes(algo: string, model: Input): Mistake[] {
  return isKnownSearch(algo)
    ? RULES[algo].mistakes.filter(({ minor, showsOn }) => !minor && (showsOn?.(model) ?? true))
    : [];
}

/** Whether a reader who makes this mistake throughout is stopped, however lucky with ties. */
export function exposes(game: Game, { priority }: Mistake): boolean {
  const pending = [[game.problem.start]];
  for (let tried = 0; tried < PATIENCE; tried++) {
    const picks = pending.pop();
    if (!picks) return true;
    const position = positionAfter(game, picks);
    if (position.finished) return false;
    const allowed = allowedPicks(position);
    for (const { vertex } of lowest(frontierOf(position), priority)) {
      if (allowed.includes(vertex)) pending.push([...picks, vertex]);
    }
  }
  return false;
}
