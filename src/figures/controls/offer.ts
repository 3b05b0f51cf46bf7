import { NONE } from '../../core/input.ts';
import { isCarving } from '../editors/handlers.ts';
import { isLarge } from '../large/is-large.ts';
import type { FigureModel } from '../model/figure.svelte.ts';
import { isWeighed } from '../model/lane.ts';
import { CONTROL_NAMES, type ControlName } from '../spec.ts';

/** The controls that make sense for a figure as it now stands: those that its author named, or the others. */
export function controlsIn(place: 'bar' | 'menu', figure: FigureModel): ControlName[] {
  const { spec, lanes } = figure;
  const { kind } = figure.shown.input;
  const large = isLarge(figure.shown.input);
  const carving = isCarving(figure);
  // A control for every lane would undo a comparison of that very setting.
  const common = (setting: 'heuristic' | 'weight' | 'diagonals', among = lanes): boolean =>
    new Set(among.map(({ settings }) => JSON.stringify(settings[setting]))).size === 1;
  const weighed = lanes.filter(isWeighed);
  const possible: Record<ControlName, boolean> = {
    modifier: kind !== 'maze',
    autre: true,
    taille: kind !== 'graph',
    vue: kind === 'maze' && !large,
    boucles: kind === 'maze' && !carving,
    generation: kind === 'maze' && !(carving && lanes.length > 1),
    algo: lanes.length === 1 && !carving,
    heuristique:
      kind !== 'graph' &&
      common(
        'heuristic',
        lanes.filter(({ algorithm }) => algorithm.informed),
      ),
    formule: kind !== 'graph' && lanes.length === 1 && Boolean(lanes[0].algorithm.informed),
    poids: common('weight', weighed),
    diagonales: kind === 'grid' && common('diagonals'),
    terrain: kind === 'grid',
  };
  const awaitsEnds = spec.input.kind === 'grid' && spec.input.start === NONE;
  const inBar = (name: ControlName): boolean =>
    (spec.benches?.[kind] ?? spec).controls.includes(name) || (name === 'modifier' && (awaitsEnds || large));
  return CONTROL_NAMES.filter((name) => possible[name] && inBar(name) === (place === 'bar'));
}
