import { closest, distance } from 'fastest-levenshtein';
import { fold, quote } from './french.ts';

/** « Vouliez-vous dire … ? », when one of the known names is near enough to be a likely slip. */
export function didYouMean(typed: string, known: readonly string[]): string | undefined {
  if (known.length === 0 || typed.length > 100) return undefined;
  const folded = known.map(fold);
  const nearest = closest(fold(typed), folded);
  if (distance(fold(typed), nearest) > Math.max(1, nearest.length / 3)) return undefined;
  return `Vouliez-vous dire ${quote(known[folded.indexOf(nearest)])}\u00a0?`;
}
