import type { FigureSpec } from '../../figures/spec.ts';
import type { TagCall } from '../tag-call.ts';
import { attributeError, pickAttributes, readAttributes, type Schema } from './attributes.ts';
import { ENDS, GRAPH, GRID, INPUT_NAMES, mazeSchema } from './input-attributes.ts';
import { keyOf, readInput } from './input.ts';
import { readLanes } from './lanes.ts';
import { PRACTISED, withPractice } from './practice.ts';
import { PLAYED, readPresentation, SHOWN, VIEWED } from './presentation.ts';

const { keys } = Object;

const EVERY_FIGURE = ['id', 'source', ...keys(ENDS), ...keys(SHOWN)];
const RUN = ['heuristique', 'poids', 'detail', ...keys(PLAYED), ...keys(PRACTISED)];
const ANY_INPUT = [...INPUT_NAMES, ...keys(VIEWED)];
const ANY_RUN = [...ANY_INPUT, 'algo', 'diagonales', 'negatifs', ...RUN];

/** Each tag's attributes, beyond those of every figure. Any other tag runs one algorithm on any input. */
const ATTRIBUTES: Record<string, string[] | undefined> = {
  Graphe: [...keys(GRAPH), 'heuristique'],
  Parcours: [...keys(GRAPH), 'algo', 'negatifs', ...RUN],
  Grille: [...keys(GRID), 'algo', 'diagonales', ...RUN],
  Labyrinthe: [...keys(mazeSchema([])), 'resolution', ...keys(VIEWED), ...RUN],
  Comparaison: ['algos', 'heuristiques', 'generations', ...ANY_RUN],
  Python: [...ANY_INPUT, ...keys(PLAYED)],
};

const WITHOUT_LANES = ['Graphe', 'Python'];

/**
 * Turns a figure's tag into what its island needs, or throws an InputError that holds the lesson's line.
 * `extra` lets in the attributes that the caller reads itself, with `pickAttributes(call, extra)`.
 */
export async function readFigure(
  call: TagCall,
  algorithms: readonly string[],
  extra: Schema = {},
): Promise<FigureSpec> {
  const names = [...(ATTRIBUTES[call.tag] ?? ANY_RUN), ...EVERY_FIGURE];
  if (call.tag === 'Labyrinthe' && pickAttributes(call, { algo: String }).algo) {
    throw attributeError(call, 'algo', {
      found: 'Dans <Labyrinthe>, un algorithme peut creuser ou chercher la sortie.',
      fix: 'Écrivez generation="…" ou resolution="…" à la place de algo.',
    });
  }
  // Names first: a misspelt one would otherwise show as something missing.
  readAttributes(call, { ...Object.fromEntries(names.map((name) => [name, (): void => {}])), ...extra });
  const { input, inputKey } = await readInput(call, algorithms);
  const open = pickAttributes(call, SHOWN).commandes?.includes('algo') ?? false;
  const lanes = WITHOUT_LANES.includes(call.tag) ? [] : readLanes(call, input, algorithms, open);
  const spec = { key: keyOf(call), inputKey, input, lanes, ...readPresentation(call, input, lanes) };
  return withPractice(call, spec);
}
