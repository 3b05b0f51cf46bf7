import { cellLabel } from '../../core/cells.ts';
import { sameCost } from '../../core/cost.ts';
import { counted, formatNumber, shownValue, typedNumber, unbreakable } from '../../core/french.ts';
import type { Size } from '../../core/input.ts';
import type { Audit } from './audit.ts';

export interface Verdict {
  holds: boolean;
  headline: string;
  detail: string;
}

/** Two decimals can hide a real gap, and « 1,41 contre 1,41 » would read as a mistake. */
function apart(high: number, low: number): [string, string] {
  if (shownValue(high) > shownValue(low)) return [formatNumber(high), formatNumber(low)];
  let decimals = 3;
  while (decimals < 15 && high.toFixed(decimals) === low.toFixed(decimals)) decimals++;
  return [typedNumber(+high.toFixed(decimals)), typedNumber(+low.toFixed(decimals))];
}

function verdict(holds: boolean, headline: string, detail: string): Verdict {
  return { holds, headline, detail: unbreakable(detail).replace(/ (?=\S+$)/, '\u00a0') };
}

/** `h` is how the estimate is written: « h », or « 2 × h » under a weight. */
export function admissibility({ overestimated, worstCell, atGoal }: Audit, size: Size, h: string): Verdict {
  if (!worstCell) {
    const caveat = sameCost(atGoal, 0)
      ? ''
      : ` Mais elle vaut ${formatNumber(atGoal)} à l’arrivée, alors que la garantie de A* y demande 0.`;
    return verdict(
      true,
      'Admissible sur cette carte',
      `${h} ne dépasse nulle part le coût restant.${caveat}`,
    );
  }
  const [estimate, remaining] = apart(worstCell.estimate, worstCell.remaining);
  return verdict(
    false,
    `Surestime sur ${counted(overestimated.length, 'case')}`,
    `En ${cellLabel(size, worstCell.cell)}, ${h} annonce ${estimate} alors qu’il reste ${remaining}.`,
  );
}

export function monotony({ steepMoves, worstMove, atGoal }: Audit, size: Size, h: string): Verdict {
  if (!worstMove) {
    const gentle = `Aucun pas ne fait baisser ${h} de plus qu’il ne coûte`;
    // The course's definition asks for 0 at the goal, without which monotone would not imply admissible.
    return sameCost(atGoal, 0)
      ? verdict(true, 'Monotone sur cette carte', `${gentle}.`)
      : verdict(false, 'Non monotone', `${gentle}, mais elle ne vaut pas 0 à l’arrivée.`);
  }
  const [fall, cost] = apart(worstMove.fall, worstMove.cost);
  const move = `De ${cellLabel(size, worstMove.from)} à ${cellLabel(size, worstMove.to)}`;
  return verdict(
    false,
    `Non monotone sur ${counted(steepMoves.length / 2, 'arête')}`,
    `${move}, ${h} baisse de ${fall} pour un pas qui coûte ${cost}.`,
  );
}
