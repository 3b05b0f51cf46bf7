// How a figure is shown: its panels, its controls, its opening step.
import { fold, quote, unbreakable } from '../../core/french.ts';
import type { Input } from '../../core/input.ts';
import type { Settings } from '../../core/settings.ts';
import { possibleControls } from '../../figures/controls/possible.ts';
import {
  CONTROL_NAMES,
  PANEL_NAMES,
  type ControlName,
  type FigureSpec,
  type PanelName,
} from '../../figures/spec.ts';
import { isGenerator } from '../../notation/built-in.ts';
import { choices } from '../../notation/text.ts';
import type { TagCall } from '../tag-call.ts';
import { attributeError, pickAttributes, refuseIdle } from './attributes.ts';
import { KIND_WORDS } from './input.ts';
import { badValue, flag, listOf, oneOf, spelling, text, type ValueReader } from './values.ts';

type Presentation = Pick<
  FigureSpec,
  'title' | 'opening' | 'panels' | 'controls' | 'formula' | 'mazeView' | 'autoplay'
>;

function step(value: unknown): number | 'end' {
  const typed = spelling(String(value));
  if (typed === 'fin') return 'end';
  if (typed === 'debut') return 0;
  if (/^\s*\d{1,9}\s*$/.test(String(value))) return Number(value);
  throw badValue(value, 'un numéro d’étape, ou "fin".');
}

function someOf<T extends string>(names: readonly T[], aliases: Record<string, string>): ValueReader<T[]> {
  const read = listOf(oneOf(names, aliases));
  return (value) => {
    if (/^(aucune?|non|false|)$/.test(spelling(String(value)))) return [];
    return [...new Set(read(typeof value === 'string' ? value.trim().replace(/[\s,;]+/g, ',') : value))];
  };
}

export const SHOWN = {
  titre: text,
  panneaux: someOf(PANEL_NAMES, { structure: 'structures', tableau: 'table' }),
  commandes: someOf(CONTROL_NAMES, {}),
};
export const PLAYED = { etape: step, anime: flag };
export const VIEWED = { vue: oneOf(['murs', 'graphe'], { mur: 'murs' }) };

function possiblePanels(call: TagCall, input: Input): PanelName[] {
  const played: PanelName[] = ['Graphe', 'Comparaison'].includes(call.tag)
    ? []
    : ['code', 'structures', 'table'];
  return input.kind === 'graph' ? [...played, 'liste', 'matrice'] : played;
}

function isCarved(input: Input, lanes: Settings[]): boolean {
  return input.kind === 'maze' && lanes.some(({ algo }) => isGenerator(algo) || algo === input.generator);
}

function defaultControls(call: TagCall, input: Input, lanes: Settings[]): ControlName[] {
  const isMaze = input.kind === 'maze';
  const wanted: Partial<Record<ControlName, boolean>> = {
    modifier: input.kind === 'graph',
    autre: isMaze || (input.kind === 'graph' && input.draw !== undefined),
    taille: isCarved(input, lanes),
    boucles: Object.keys(call.attributes).map(fold).includes('boucles'),
    // A control that set every lane's heuristic would undo a comparison of heuristics.
    heuristique:
      input.kind !== 'graph' &&
      new Set(lanes.flatMap(({ heuristic }) => JSON.stringify(heuristic) ?? [])).size === 1,
    terrain: input.kind === 'grid' && /[2-9]/.test(input.cells),
  };
  return CONTROL_NAMES.filter((name) => wanted[name]);
}

function checkAmong(call: TagCall, name: string, given: string[], possible: string[]): void {
  const stray = given.find((each) => !possible.includes(each));
  if (stray === undefined) return;
  const found = `Dans ${quote(name)}, ${quote(stray)} n’a pas de sens pour cette figure.`;
  throw attributeError(call, name, {
    found,
    expected: choices([...possible, name === 'panneaux' ? 'aucun' : 'aucune']),
  });
}

export function readPresentation(call: TagCall, input: Input, lanes: Settings[]): Presentation {
  if (input.kind !== 'maze') refuseIdle(call, ['vue'], `sur ${KIND_WORDS[input.kind]}`);
  const given = pickAttributes(call, { ...SHOWN, ...PLAYED, ...VIEWED });
  checkAmong(call, 'panneaux', given.panneaux ?? [], possiblePanels(call, input));
  const possible = possibleControls(input.kind, lanes.length, isCarved(input, lanes));
  checkAmong(
    call,
    'commandes',
    given.commandes ?? [],
    CONTROL_NAMES.filter((name) => possible[name]),
  );
  return {
    title: given.titre && unbreakable(given.titre).replace(/(?<=\p{L})'(?=\p{L}{2})/gu, '’'),
    opening: given.etape,
    panels: given.panneaux ?? (call.tag === 'Parcours' ? ['code', 'structures'] : []),
    controls: given.commandes ?? defaultControls(call, input, lanes),
    formula: given.commandes?.includes('formule'),
    mazeView: given.vue ?? 'murs',
    autoplay: given.anime ?? false,
  };
}
