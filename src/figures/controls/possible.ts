import type { Input } from '../../core/input.ts';
import type { ControlName } from '../spec.ts';

/** The controls that a figure can ever offer, whatever algorithm and size the reader picks. */
export function possibleControls(
  kind: Input['kind'],
  laneCount: number,
  carving: boolean,
): Record<ControlName, boolean> {
  const searches = carving ? 0 : laneCount;
  return {
    modifier: kind !== 'maze',
    autre: true,
    taille: kind !== 'graph',
    vue: kind === 'maze',
    boucles: kind === 'maze' && !carving,
    generation: kind === 'maze' && !(carving && laneCount > 1),
    algo: searches === 1,
    heuristique: kind !== 'graph' && searches > 0,
    formule: kind !== 'graph' && searches === 1,
    poids: searches > 0,
    diagonales: kind === 'grid',
    terrain: kind === 'grid',
  };
}
