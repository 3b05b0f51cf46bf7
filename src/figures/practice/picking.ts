import { tick } from 'svelte';
import { NONE } from '../../core/input.ts';
import { isActivation, type Handler } from '../views/view.ts';

/** In a low window it would be out of sight. The cursor wins if there is no room for both. */
async function showVerdict(figure: Element | null): Promise<void> {
  await tick();
  for (const part of ['.feedback', '.cursor'])
    figure?.querySelector(part)?.scrollIntoView({ block: 'nearest', behavior: 'instant' });
}

/** For a drawing on which the reader only points at vertices. */
export function picking(pick: (vertex: number) => void): Handler {
  return {
    keys: 'Entrée pour choisir.',
    press: ({ vertex }) => (vertex === NONE ? undefined : { tap: () => pick(vertex) }),
    key(vertex, event) {
      if (!isActivation(event)) return false;
      pick(vertex);
      void showVerdict((event.target as Element).closest('figure'));
      return true;
    },
  };
}
