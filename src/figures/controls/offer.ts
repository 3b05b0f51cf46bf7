import { NONE } from '../../core/input.ts';
import { isCarving } from '../editors/handlers.ts';
import { isLarge } from '../large/is-large.ts';
import type { FigureModel } from '../model/figure.svelte.ts';
import { isWeighed } from '../model/lane.ts';
import { CONTROL_NAMES, type ControlName } from '../spec.ts';
import { possibleControls } from './possible.ts';

/** The controls that make sense for a figure as it now stands: those that its author named, or the others. */
export function controlsIn(place: 'bar' | 'menu', figure: FigureModel): ControlName[] {
  const { spec, lanes } = figure;
  const { kind } = figure.shown.input;
  const large = isLarge(figure.shown.input);
  // A control for every lane would undo a comparison of that very setting.
  const common = (setting: 'heuristic' | 'weight' | 'diagonals', among = lanes): boolean =>
    new Set(among.map(({ settings }) => JSON.stringify(settings[setting]))).size === 1;
  const possible = possibleControls(kind, lanes.length, isCarving(figure));
  const informed = lanes.filter(({ algorithm }) => algorithm.informed);
  possible.vue &&= !large;
  possible.heuristique &&= common('heuristic', informed);
  possible.formule &&= informed.length > 0;
  possible.poids &&= common('weight', lanes.filter(isWeighed));
  possible.diagonales &&= common('diagonals');
  const awaitsEnds = spec.input.kind === 'grid' && spec.input.start === NONE;
  const inBar = (name: ControlName): boolean =>
    (spec.benches?.[kind] ?? spec).controls.includes(name) || (name === 'modifier' && (awaitsEnds || large));
  return CONTROL_NAMES.filter((name) => possible[name] && inBar(name) === (place === 'bar'));
}
