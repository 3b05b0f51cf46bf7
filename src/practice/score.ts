import { say, type Sentence } from '../algorithms/sentence.ts';
import { workedSum } from '../algorithms/shared/worked-sum.ts';
import type { Candidate } from './frontier.ts';
import type { Position } from './position.ts';

/** An open vertex's priority, worked out. */
export function scoreOf({ game: { algo }, scene }: Position, { vertex, g, h, weight }: Candidate): Sentence {
  if (algo === 'glouton') return say`h = ${h}`;
  if (algo === 'a-etoile') return workedSum(g, weight, h);
  return say`dist = ${g} (par ${scene.words.name(scene.state.parent[vertex])})`;
}
