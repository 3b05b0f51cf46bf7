import { createHash } from 'node:crypto';
import { fold, quote } from '../../core/french.ts';
import { InputError } from '../../core/input-error.ts';
import type { GraphInput, Input } from '../../core/input.ts';
import { isGenerator } from '../../notation/built-in.ts';
import { kindOfText } from '../../notation/pasted.ts';
import { parseEstimates } from '../../notation/vertex-values.ts';
import type { TagCall } from '../tag-call.ts';
import { attributeError, inAttribute, pickAttributes, refuseIdle } from './attributes.ts';
import { dataBlocks, dataOf, type Data } from './data.ts';
import { withEnds } from './ends.ts';
import { readGraphInput } from './graph-input.ts';
import { readGridInput } from './grid-input.ts';
import { GRAPH, GRID, INPUT_NAMES, KIND, mazeSchema } from './input-attributes.ts';
import { readMazeInput } from './maze-input.ts';
import { listOf, notation, spelling, text } from './values.ts';

type Kind = Input['kind'];

export const KIND_WORDS = { graph: 'un graphe', grid: 'une grille', maze: 'un labyrinthe' };
const KIND_OF_TAG: Record<string, Kind | undefined> = {
  Graphe: 'graph',
  Parcours: 'graph',
  Grille: 'grid',
  Labyrinthe: 'maze',
};
const NAMES_OF_KIND = {
  graph: Object.keys(GRAPH),
  grid: [...Object.keys(GRID), 'grille'],
  maze: [...Object.keys(mazeSchema([])), 'labyrinthe'],
};

export interface SharedInput {
  input: Input;
  inputKey: string;
}

export function keyOf(call: TagCall): string {
  const attributes = Object.entries(call.attributes).map(([name, value]) =>
    JSON.stringify([fold(name), value]),
  );
  const content = [call.tag, ...attributes.sort(), ...call.blocks.map((block) => block.text)].join('\n');
  return (
    pickAttributes(call, { id: text }).id ?? createHash('sha256').update(content).digest('hex').slice(0, 10)
  );
}

/** For a tag that takes any input: the first of these clues decides. */
function guessKind(call: TagCall, data?: Data): Kind {
  const names = Object.keys(call.attributes).map(fold);
  const has = (...clues: string[]): boolean => clues.some((clue) => names.includes(clue));
  const { grille, labyrinthe, format, algos = [] } = pickAttributes(call, { ...KIND, algos: listOf(text) });
  const language = dataBlocks(call)[0]?.language?.toLowerCase();
  if (grille || has('carte') || language === 'carte') return 'grid';
  if (language === 'graphe') return 'graph';
  if (has('graphe', 'sommets', 'probabilite', 'oriente', 'pondere', 'positions')) return 'graph';
  if (data) return data((written) => kindOfText(written, format));
  if (labyrinthe || has('generation', 'generations', 'boucles', 'vue')) return 'maze';
  if (algos.map(spelling).some(isGenerator)) return 'maze';
  if (has('densite', 'diagonales')) return 'grid';
  if (has('aleatoire')) return has('lignes', 'colonnes') ? 'grid' : 'graph';
  if (has('lignes', 'colonnes', 'graine')) return 'maze';
  return call.tag === 'Python' ? 'graph' : 'grid';
}

export function refuseBlock(call: TagCall, reason: string): void {
  const [block] = dataBlocks(call);
  if (block)
    throw new InputError({
      found: `Ce bloc est sans effet ${reason}.`,
      fix: 'Retirez-le.',
      line: block.line,
    });
}

async function ownInput(call: TagCall, algorithms: readonly string[]): Promise<Input> {
  const data = await dataOf(call);
  const kind = KIND_OF_TAG[call.tag] ?? guessKind(call, data);
  const reason = `sur ${KIND_WORDS[kind]}`;
  refuseIdle(
    call,
    INPUT_NAMES.filter((name) => !NAMES_OF_KIND[kind].includes(name)),
    reason,
  );
  if (kind === 'graph') return readGraphInput(call, data);
  if (kind === 'grid') return readGridInput(call, data);
  refuseBlock(call, reason);
  return readMazeInput(call, algorithms);
}

async function borrowedInput(
  call: TagCall,
  algorithms: readonly string[],
  source: string,
): Promise<SharedInput> {
  const reason = `quand les données viennent de ${quote('source')}`;
  refuseIdle(call, INPUT_NAMES, reason);
  refuseBlock(call, reason);
  if (!call.referent) {
    const found = `Aucune figure de la leçon ne s’appelle ${quote(source)}.`;
    throw attributeError(call, 'source', {
      found,
      fix: `Ajoutez id="${source}" à la figure qui a les données.`,
    });
  }
  const { input, inputKey } = await readInput(call.referent, algorithms);
  const wanted = KIND_OF_TAG[call.tag] ?? input.kind;
  if (wanted !== input.kind && call.tag !== 'Parcours') {
    const found = `La figure ${quote(source)} montre ${KIND_WORDS[input.kind]}.`;
    throw attributeError(call, 'source', { found, expected: `${KIND_WORDS[wanted]}, pour <${call.tag}>.` });
  }
  return { input: withEnds(call, input), inputKey };
}

/** On a drawn graph, `heuristique` gives a value per vertex, unless it is `nulle` for an algorithm. */
export function givesEstimates(call: TagCall): boolean {
  const { heuristique } = pickAttributes(call, { heuristique: notation });
  return heuristique !== undefined && (call.tag === 'Graphe' || /[:=]/.test(heuristique));
}

function withEstimates(call: TagCall, graph: GraphInput): GraphInput {
  const { heuristique = '' } = pickAttributes(call, { heuristique: notation });
  return {
    ...graph,
    estimates: inAttribute(call, 'heuristique', () => parseEstimates(heuristique, graph.labels)),
  };
}

/** What a figure works on. */
export async function readInput(call: TagCall, algorithms: readonly string[]): Promise<SharedInput> {
  const { source, id } = pickAttributes(call, { source: text, id: text });
  // Two tags that happen to be written alike must not share the reader's edits.
  const { input, inputKey } =
    source === undefined
      ? { input: await ownInput(call, algorithms), inputKey: id ?? `${keyOf(call)}:${call.origin.line}` }
      : await borrowedInput(call, algorithms, source);
  return {
    input: input.kind === 'graph' && givesEstimates(call) ? withEstimates(call, input) : input,
    inputKey,
  };
}
