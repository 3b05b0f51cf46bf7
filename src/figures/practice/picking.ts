import { NONE } from '../../core/input.ts';
import { reveal } from '../reveal.ts';
import { isActivation, type Handler } from '../views/view.ts';

/** For a drawing on which the reader only points at vertices. */
export function picking(pick: (vertex: number) => void): Handler {
  return {
    keys: 'Entrée pour choisir.',
    press: ({ vertex }) => (vertex === NONE ? undefined : { tap: () => pick(vertex) }),
    key(vertex, event) {
      if (!isActivation(event)) return false;
      pick(vertex);
      void reveal((event.target as Element).closest('figure'), '.feedback');
      return true;
    },
  };
}
