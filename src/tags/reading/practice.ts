// The attributes that turn a figure into an exercise or a challenge.
import { isSearch } from '../../algorithms/algorithm.ts';
import { algorithmsNeeded, pose } from '../../algorithms/pose.ts';
import { missingEnd, record } from '../../algorithms/run.ts';
import { formatNumber, quote } from '../../core/french.ts';
import { NONE } from '../../core/input.ts';
import { library, loadAlgorithms } from '../../figures/library.ts';
import type { FigureSpec } from '../../figures/spec.ts';
import { choices, parseNumber } from '../../notation/text.ts';
import { standingOf } from '../../practice/challenge.ts';
import { gameOf, positionAfter } from '../../practice/position.ts';
import {
  hasTable,
  MAX_EXERCISE_VERTICES,
  MAX_TABLE_COLUMNS,
  TABLE_SEARCHES,
  type ChallengeSpec,
  type ExerciseSpec,
  type PracticeSpec,
} from '../../practice/spec.ts';
import type { TagCall } from '../tag-call.ts';
import { attributeError, pickAttributes, refuseIdle } from './attributes.ts';
import { SHOWN } from './presentation.ts';
import { badValue, oneOf, spelling } from './values.ts';

const FLAG_WORDS = { true: 'oui', vrai: 'oui', false: 'non', faux: 'non' };

function factor(value: unknown): number {
  const word = spelling(String(value));
  const read = { true: 1, oui: 1, double: 2 }[word] ?? parseNumber(String(value)) ?? NaN;
  if (read >= 1 && read <= 100) return read;
  throw badValue(value, 'l’attribut seul, ou un facteur entre 1 et 100, comme defi="2".');
}

export const PRACTISED = {
  exercice: oneOf(['oui', 'table', 'non'], { ...FLAG_WORDS, tableau: 'table' }),
  ordre: oneOf(['impose', 'libre']),
  defi: factor,
};

type Refuse = (found: string, fix: string) => never;

function refuser(call: TagCall, name: string): Refuse {
  return (found, fix) => {
    throw attributeError(call, name, { found, fix });
  };
}

function checkTable({ input, lanes }: FigureSpec, refuse: Refuse): void {
  if (hasTable(input, lanes)) return;
  refuse(
    'Cette figure n’a pas de table, qui a une colonne par sommet.',
    `Donnez un graphe dessiné d’au plus ${MAX_TABLE_COLUMNS} sommets et un seul algorithme, parmi ${choices(TABLE_SEARCHES)}`,
  );
}

function checkSearch({ input, lanes }: FigureSpec, refuse: Refuse): void {
  const algorithm = lanes.length === 1 ? library(lanes[0].algo) : undefined;
  if (!algorithm || !isSearch(algorithm)) {
    const attribute = input.kind === 'maze' ? 'resolution' : 'algo';
    refuse(
      'Un exercice ou un défi porte sur un seul parcours, depuis un départ.',
      `Écrivez par exemple ${attribute}="largeur".`,
    );
  }
  const missing = missingEnd(algorithm, input);
  if (missing === 'start') refuse('Il manque le départ.', 'Ajoutez l’attribut depart.');
  if (missing === 'goal') refuse('Il manque l’arrivée.', 'Ajoutez l’attribut arrivee.');
}

function checkExercise(spec: FigureSpec, { kind, imposed }: ExerciseSpec, refuse: Refuse): void {
  checkSearch(spec, refuse);
  if (kind === 'table') checkTable(spec, refuse);
  const [settings] = spec.lanes;
  const problem = pose(spec.input, settings, library);
  if (problem.graph.order > MAX_EXERCISE_VERTICES) {
    refuse(
      `Cet exercice a ${formatNumber(problem.graph.order)} cases.`,
      `Ne dépassez pas ${MAX_EXERCISE_VERTICES}.`,
    );
  }
  if (
    positionAfter(gameOf(settings.algo, library(settings.algo), problem, imposed), []).solution.length < 2
  ) {
    refuse(
      'Le parcours s’arrête dès le départ\u00a0: le lecteur n’aurait rien à choisir.',
      'Changez de départ ou d’arrivée.',
    );
  }
}

function checkChallenge(spec: FigureSpec, challenge: ChallengeSpec, refuse: Refuse): void {
  checkSearch(spec, refuse);
  const {
    input,
    lanes: [settings],
  } = spec;
  const algorithm = library(settings.algo);
  const problem = pose(input, settings, library);
  if (settings.algo === 'dijkstra' && !(problem.allowNegative && problem.graph.directed)) {
    refuse(
      'Dijkstra ne se trompe qu’avec un arc de poids négatif.',
      'Donnez un graphe orienté, et ajoutez l’attribut negatifs.',
    );
  }
  if (input.goal === NONE && (settings.algo !== 'dijkstra' || challenge.factor > 1)) {
    refuse('Ce défi compare des chemins, mais il n’y a pas d’arrivée.', 'Ajoutez l’attribut arrivee.');
  }
  if (settings.algo === 'a-etoile' && (settings.heuristic === 'nulle' || settings.weight === 0)) {
    refuse(
      'Sans estimation, A* trouve toujours le meilleur chemin\u00a0: le défi est impossible.',
      'Changez d’algorithme, d’heuristique ou de poids.',
    );
  }
  // Terrain defeats a breadth-first search on a grid, but nothing in a maze does.
  const isSure = algorithm.isOptimal?.(problem) && (input.kind === 'maze' || algorithm.informed);
  if (input.kind !== 'graph' && (isSure || Math.min(input.rows, input.columns) === 1)) {
    refuse(
      'Ici, cet algorithme trouve toujours le meilleur chemin\u00a0: le défi est impossible.',
      isSure ? 'Changez d’algorithme ou d’heuristique.' : 'Donnez au moins deux lignes et deux colonnes.',
    );
  }
  if (
    settings.algo === 'a-etoile' &&
    problem.heuristic.safe &&
    challenge.factor >= problem.weight &&
    input.kind !== 'graph'
  ) {
    refuse(
      `Avec cette heuristique, le chemin coûte toujours moins de ${formatNumber(problem.weight)} fois le meilleur\u00a0: le défi est impossible.`,
      'Baissez le facteur du défi, ou augmentez le poids.',
    );
  }
  if (standingOf(challenge, record(algorithm, problem)).won) {
    refuse(
      'Le défi est déjà gagné avec ces données.',
      'Partez de données sur lesquelles l’algorithme s’en sort.',
    );
  }
}

async function readPractice(call: TagCall, spec: FigureSpec): Promise<PracticeSpec | undefined> {
  const { exercice = 'non', ordre, defi } = pickAttributes(call, PRACTISED);
  if (spec.panels.includes('table')) checkTable(spec, refuser(call, 'panneaux'));
  if (exercice === 'non') refuseIdle(call, ['ordre'], `sans ${quote('exercice')}`);
  else refuseIdle(call, ['defi', 'etape', 'anime'], `à côté de ${quote('exercice')}`);
  if (exercice === 'non' && defi === undefined) return undefined;

  await loadAlgorithms(algorithmsNeeded(spec.input, spec.lanes));
  if (defi !== undefined) {
    const challenge = { kind: 'challenge', factor: defi } as const;
    checkChallenge(spec, challenge, refuser(call, 'defi'));
    return challenge;
  }
  const exercise = { kind: exercice === 'table' ? 'table' : 'choice', imposed: ordre === 'impose' } as const;
  checkExercise(spec, exercise, refuser(call, 'exercice'));
  return exercise;
}

/** The figure as it opens. An exercise keeps its input to itself, since its correction speaks of that input. */
export async function withPractice(call: TagCall, spec: FigureSpec): Promise<FigureSpec> {
  const practice = await readPractice(call, spec);
  if (!practice) return spec;
  const own = { ...spec, practice, inputKey: `practice:${spec.key}` };
  if (practice.kind !== 'challenge') return { ...own, activity: 'exercise' };
  const panels = pickAttributes(call, SHOWN).panneaux ?? [];
  // Walls alone never mislead a breadth-first search.
  const needsTerrain = spec.input.kind === 'grid' && spec.lanes[0].algo === 'largeur';
  const controls = needsTerrain ? [...new Set([...spec.controls, 'terrain' as const])] : spec.controls;
  return { ...own, activity: 'challenge', opening: spec.opening ?? 'end', panels, controls };
}
