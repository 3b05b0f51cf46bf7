// What a figure runs. A comparison gives lists, which are read side by side; any other tag has one lane.
import { counted, fold, quote } from '../../core/french.ts';
import { InputError } from '../../core/input-error.ts';
import type { Input } from '../../core/input.ts';
import type { Settings } from '../../core/settings.ts';
import {
  DEFAULT_GENERATOR,
  isApplication,
  isGenerator,
  takes,
  type Setting,
} from '../../notation/built-in.ts';
import { parseHeuristic } from '../../notation/formula.ts';
import { choices } from '../../notation/text.ts';
import type { TagCall } from '../tag-call.ts';
import { anyAlgorithm, generator, search } from './algorithm-names.ts';
import { attributeError, pickAttributes, refuseIdle } from './attributes.ts';
import { givesEstimates, KIND_WORDS } from './input.ts';
import { flag, listOf, number, oneOf, text, type ValueReader } from './values.ts';

/** In a list, a dash leaves its lane with the default. */
const SKIP = /^\s*[-–]\s*$/;
/** What a comparison runs when it names no algorithm. */
const COMPARED = 'a-etoile';

const SETTINGS: [Setting, string[], ValueReader<unknown>][] = [
  ['heuristic', ['heuristique', 'heuristiques'], (value) => parseHeuristic(text(value))],
  ['weight', ['poids'], number(0, 100)],
  ['diagonals', ['diagonales'], flag],
  ['allowNegative', ['negatifs'], flag],
  [
    'fine',
    ['detail'],
    (value) => oneOf(['voisin', 'sommet'], { voisins: 'voisin', sommets: 'sommet' })(value) === 'voisin',
  ],
];

interface Column<T> {
  name: string;
  values: (T | undefined)[];
}

/** The values of whichever of these synonyms the author used. */
function columnOf<T>(call: TagCall, names: string[], read: ValueReader<T>): Column<T> | undefined {
  const [name, other] = Object.keys(call.attributes)
    .map(fold)
    .filter((given) => names.includes(given));
  if (name === undefined) return undefined;
  refuseIdle(call, [other], `à côté de ${quote(name)}`);
  const several = listOf((value) => (SKIP.test(String(value)) ? undefined : read(value)));
  const reader = call.tag === 'Comparaison' ? several : (value: unknown): T[] => [read(value)];
  return { name, values: pickAttributes(call, { [name]: reader })[name] ?? [] };
}

function algorithmsOf(call: TagCall, input: Input, algorithms: readonly string[]): string[] {
  const generations = columnOf(call, ['generations'], generator(algorithms));
  const read = call.tag === 'Comparaison' ? anyAlgorithm(algorithms) : search(algorithms);
  if (generations) refuseIdle(call, ['algo', 'algos'], `à côté de ${quote('generations')}`);
  const column = generations ?? columnOf(call, ['algo', 'algos', 'resolution'], read);
  if (!column) {
    if (call.tag === 'Comparaison') return [COMPARED];
    if (input.kind === 'maze' && call.tag !== 'Parcours') return [input.generator];
    return [input.kind === 'grid' && call.tag !== 'Parcours' ? 'a-etoile' : 'largeur'];
  }
  const names = column.values.map((name) => name ?? (generations ? DEFAULT_GENERATOR : COMPARED));
  if (!generations && !names.some(isGenerator)) return names;
  if (input.kind !== 'maze') {
    const found = `Un algorithme de génération ne s’applique pas à ${KIND_WORDS[input.kind]}.`;
    throw attributeError(call, column.name, { found, expected: 'un labyrinthe.' });
  }
  if (!generations && !names.every(isGenerator)) {
    throw attributeError(call, column.name, {
      found: `La liste ${quote(names.join(', '))} mêle des parcours et des générations de labyrinthe.`,
      fix: 'Pour comparer des générations, écrivez par exemple generations="profondeur, kruskal".',
    });
  }
  refuseIdle(call, ['generation'], 'quand ce sont les générations que l’on compare');
  return names;
}

/** One value serves every lane that can use it; a list has one value for each of them, or for each lane. */
function spread(
  call: TagCall,
  lanes: Settings[],
  setting: Setting,
  { name, values }: Column<unknown>,
  open: boolean,
): void {
  const takers = lanes.filter(({ algo }) => takes(algo, setting) || open);
  if (takers.length === 0)
    refuseIdle(call, [name], `avec ${choices(lanes.map(({ algo }) => algo)).slice(0, -1)}`);
  const targets = values.length === lanes.length ? lanes : takers;
  if (values.length > 1 && values.length !== targets.length) {
    throw attributeError(call, name, {
      found: `L’attribut ${quote(name)} a ${counted(values.length, 'valeur')} pour ${counted(lanes.length, 'dessin')}.`,
      expected: 'une seule valeur, ou une par dessin.',
    });
  }
  targets.forEach((lane, i) => {
    const value = values[values.length > 1 ? i : 0];
    if (value === undefined) return;
    if (takers.includes(lane)) Object.assign(lane, { [setting]: value });
    else if (value !== 'nulle' && value !== false) {
      const found = `La valeur n°\u00a0${i + 1} de ${quote(name)} est sans effet avec ${lane.algo}.`;
      throw attributeError(call, name, { found, fix: 'Remplacez-la par un tiret.' });
    }
  });
}

function checkComparison(call: TagCall, lanes: Settings[]): void {
  const { line } = call.origin;
  const expected = 'de deux à quatre variantes, comme algos="dijkstra, a-etoile" ou poids="1, 2, 5".';
  if (lanes.length < 2 || lanes.length > 4) {
    throw new InputError({ found: `<Comparaison> a ${counted(lanes.length, 'dessin')}.`, expected, line });
  }
  if (new Set(lanes.map((lane) => JSON.stringify(lane))).size < lanes.length) {
    throw new InputError({ found: '<Comparaison> a deux dessins identiques.', expected, line });
  }
}

function checkGraphHeuristic(call: TagCall, { name, values }: Column<unknown>): void {
  if (values.every((value) => value === undefined || value === 'nulle')) return;
  throw attributeError(call, name, {
    found: 'Sur un graphe dessiné, il n’y a ni dx ni dy pour calculer une distance.',
    expected: 'une valeur par sommet, comme heuristique="A: 4, B: 0", ou "nulle".',
  });
}

/** `open` says that the reader may pick another algorithm, so that no setting is idle. */
export function readLanes(
  call: TagCall,
  input: Input,
  algorithms: readonly string[],
  open: boolean,
): Settings[] {
  if (input.kind !== 'grid') refuseIdle(call, ['diagonales'], `sur ${KIND_WORDS[input.kind]}`);
  if (input.kind !== 'graph') refuseIdle(call, ['negatifs'], `sur ${KIND_WORDS[input.kind]}`);
  const estimated = input.kind === 'graph' && givesEstimates(call);
  const names = algorithmsOf(call, input, algorithms);
  if (!open && names.every(isApplication))
    refuseIdle(call, ['depart', 'arrivee'], `avec ${names[0]}, qui parcourt tout le graphe`);
  const columns = SETTINGS.flatMap(([setting, attributes, read]) => {
    if (setting === 'heuristic' && estimated) {
      const column = columnOf(call, ['heuristiques'], read);
      return [{ setting, ...(column ?? { name: 'heuristique', values: [undefined] }) }];
    }
    const column = columnOf(call, attributes, read);
    return column ? [{ setting, ...column }] : [];
  });
  const count =
    names.length === 1 ? Math.max(1, ...columns.map(({ values }) => values.length)) : names.length;
  const lanes = Array.from({ length: count }, (_, i): Settings => ({ algo: names[i] ?? names[0] }));
  for (const column of columns) {
    if (column.setting === 'heuristic' && input.kind === 'graph') checkGraphHeuristic(call, column);
    spread(call, lanes, column.setting, column, open && lanes.length === 1);
  }
  if (call.tag === 'Comparaison') checkComparison(call, lanes);
  return lanes;
}
