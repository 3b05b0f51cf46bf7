import { sameCost } from '../../core/cost.ts';
import { formatNumber, shownValue } from '../../core/french.ts';
import { say, type Sentence } from '../sentence.ts';

export const times = (weight: number): string => (weight === 1 ? '' : `${formatNumber(weight)} × `);

/** A*'s priority, term by term. Once rounded, the terms may not give the total: 1,41 + 1,41 ≈ 2,83. */
export function workedSum(g: number, weight: number, h: number): Sentence {
  const f = g + weight * h;
  const addsUp = sameCost(shownValue(g) + shownValue(weight) * shownValue(h), shownValue(f));
  return say`f = ${g} + ${times(weight)}${h < 0 ? say`(${h})` : h} ${addsUp ? '=' : '≈'} ${f}`;
}
