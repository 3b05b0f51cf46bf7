import { closest, distance } from 'fastest-levenshtein';
import { fold, quote } from './french.ts';

/** « Vouliez-vous dire … ? », when one of the known names is near enough to be a likely slip. */
export function didYouMean(typed: string, known: readonly string[]): string | undefined {
  if (known.length === 0 || typed.length > 100) return undefined;
  const folded = known.map(fold);
  const nearest = closest(fold(typed), folded);
  // Two swapped letters count as two edits, too many for a short name.
  const isShuffled = [...fold(typed)].sort().join('') === [...nearest].sort().join('');
  const tolerance = Math.max(isShuffled ? 2 : 1, nearest.length / 3);
  if (distance(fold(typed), nearest) > tolerance) return undefined;
  return `Vouliez-vous dire ${quote(known[folded.indexOf(nearest)])}\u00a0?`;
}
