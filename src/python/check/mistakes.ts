// Names the classic mistake that a failure matches. It is only ever asked about code that is already wrong.
import { cheaper } from '../../core/cost.ts';
import { quote, unbreakable } from '../../core/french.ts';
import { NONE } from '../../core/input.ts';
import type { Trial } from '../trial.ts';
import { prefixFault, type OrderName } from './orders.ts';
import { asksForOrder, type Task } from './task.ts';

export interface Evidence {
  task: Task;
  /** The traced run on the smallest input that fails. */
  trial: Trial;
  /** Why its answer is wrong. */
  reason?: string;
  /** The first call was right, and the second was not. */
  secondCall: boolean;
  /** The call gives the code an h. */
  hasEstimate: boolean;
  /** The first call on each of the inputs tried. */
  right: Trial[];
  wrong: Trial[];
}

/** The sighting that begins a second pass over some vertex's neighbours. */
export function firstRepeat({ sightings }: Trial): { step: number; vertex: number } | undefined {
  const opened = new Set<number>();
  return sightings.all.find(({ opens, vertex }) => opens && opened.size === opened.add(vertex).size);
}

/** Whether every run has a habit. One run could have it by chance, and code that hardly explores has them all. */
function always({ right, wrong }: Evidence, habit: (trial: Trial) => boolean): boolean {
  const trials = [...right, ...wrong];
  return trials.some(({ explored }) => explored.length > 3) && trials.every(habit);
}

function alwaysFollows(evidence: Evidence, name: OrderName): boolean {
  return always(evidence, ({ subject, explored }) => !prefixFault(subject, name, explored));
}

/** The vertices that an endless run keeps exploring. */
function treadmill({ seen, sightings, subject }: Trial): Set<number> {
  const passes = sightings.all.filter(({ opens }) => opens).map(({ vertex }) => vertex);
  const isEndless = seen.failure?.type === 'Stop' && passes.length > 10 * subject.hops.length;
  return new Set(isEndless ? passes.slice(passes.length >> 1) : []);
}

function takesNearestToGoal({ subject, explored }: Trial): boolean {
  const { estimate } = subject.problem.heuristic;
  return explored.every((vertex, i) => {
    const before = explored.slice(0, i);
    const open = before.flatMap((u) => subject.neighbours(u)).filter((v) => !before.includes(v));
    return open.every((other) => !cheaper(estimate(other), estimate(vertex)));
  });
}

function endsOnSightOfGoal({ subject, explored }: Trial): boolean {
  const first = explored.findIndex((u) => subject.neighbours(u).includes(subject.problem.goal));
  return first < 0 || first === explored.length - 1;
}

const isCutOff = ({ subject }: Trial): boolean => subject.isCutOff;
/** The order of a search explains a path that is too long, but not one that is broken or missing. */
const wantsShortest = ({ task, reason = '' }: Evidence): boolean =>
  task === 'plus-court-chemin' ? reason.includes('le meilleur') : task !== 'profondeur' && task !== 'chemin';
const isWeighted = ({ trial }: Evidence): boolean => trial.subject.problem.graph.weighted;

/** In the order in which they are tried: the surest first. */
const MISTAKES = {
  leftover({ secondCall, trial }) {
    const { kept } = trial.seen.clues;
    if (!secondCall) return undefined;
    if (kept?.kind === 'default')
      return `La valeur par défaut de ${quote(kept.name)} n’est créée qu’une fois : elle garde ce que le premier appel y a mis. Prenez None par défaut, et créez-la dans la fonction.`;
    return `${kept ? `La variable globale ${quote(kept.name)}` : 'Quelque chose'} garde ce que le premier appel y a mis. Repartez de zéro à chaque appel.`;
  },
  sharedRows: ({ trial }) =>
    trial.seen.clues.sharedRows &&
    `Toutes les lignes de ${quote(trial.seen.clues.sharedRows)} sont la même liste : [[…] * p] * n ne la copie pas. Écrivez [[…] * p for _ in range(n)].`,
  wrapAround: ({ trial }) =>
    trial.seen.clues.negativeIndex &&
    'Le code lit la grille à l’indice −1 : en Python, c’est le bord opposé, et non une erreur. Vérifiez que les indices sont positifs ou nuls.',
  swappedHeap: ({ trial }) =>
    trial.seen.clues.swappedHeap &&
    'Le tas reçoit des couples (sommet, priorité), et les trie donc par sommet. Mettez la priorité en premier.',
  droppedResult: ({ trial }) =>
    trial.seen.clues.droppedResult &&
    `Le résultat de l’appel récursif de la ligne ${trial.seen.clues.droppedResult} est perdu : il faut le récupérer, puis le renvoyer.`,
  inPlace: ({ trial }) =>
    trial.seen.returnedInPlace &&
    'reverse() et sort() modifient la liste sur place, et renvoient None. Appelez la méthode, puis renvoyez la liste à la ligne suivante.',
  stuck: ({ trial }) =>
    treadmill(trial).size === 1 &&
    'Le même sommet est exploré sans fin : vérifiez qu’il quitte les sommets en attente, et que le code passe au suivant.',
  noMarking: ({ trial }) =>
    treadmill(trial).size > 1 &&
    'Les mêmes sommets sont explorés sans fin : marquez ceux qui sont déjà vus, et n’y retournez pas.',
  unreachable: ({ trial, right, wrong }) =>
    right.length > 0 &&
    [trial, ...wrong].every(isCutOff) &&
    'Le cas où l’arrivée est inaccessible n’est pas traité : quand il ne reste rien à explorer, renvoyez None.',
  stackForQueue: (evidence) =>
    wantsShortest(evidence) &&
    !isWeighted(evidence) &&
    (alwaysFollows(evidence, 'pile') || alwaysFollows(evidence, 'profondeur')) &&
    !alwaysFollows(evidence, 'largeur') &&
    'Le code s’enfonce avant d’en avoir fini avec les sommets plus proches, comme avec une pile ou des appels récursifs. Il faut une file : ajoutez d’un côté et retirez de l’autre, par exemple avec append() et popleft().',
  queueForStack: (evidence) =>
    evidence.task === 'profondeur' &&
    alwaysFollows(evidence, 'largeur') &&
    'Les sommets sont explorés par distance croissante : c’est une file, là où il faut une pile ou des appels récursifs.',
  markOnPush: (evidence) =>
    evidence.task === 'profondeur' &&
    alwaysFollows(evidence, 'pile') &&
    !alwaysFollows(evidence, 'profondeur') &&
    'Les sommets sont marqués quand ils entrent dans la pile : on ne peut plus y descendre par un autre chemin. Marquez-les quand ils en sortent.',
  startUnmarked: ({ task, trial, reason }) =>
    asksForOrder(task) &&
    firstRepeat(trial)?.vertex === trial.subject.problem.start &&
    reason?.includes('deux fois') &&
    trial.explored.length > 1 &&
    'Le départ est exploré une seconde fois : vérifiez qu’il est marqué dès le début.',
  noRecheck: ({ task, trial, reason }) =>
    asksForOrder(task) &&
    firstRepeat(trial) &&
    reason?.includes('deux fois') &&
    'Un même sommet est exploré plusieurs fois. Vérifiez que c’est bien le voisin que vous ajoutez et, si un sommet n’est marqué qu’à sa sortie, qu’il ne l’est pas déjà à ce moment.',
  weightsIgnored: (evidence) =>
    wantsShortest(evidence) &&
    isWeighted(evidence) &&
    alwaysFollows(evidence, 'largeur') &&
    'Les sommets sont explorés comme dans un parcours en largeur, sans tenir compte des poids. Prenez à chaque tour celui de plus petit coût.',
  greedy: (evidence) =>
    wantsShortest(evidence) &&
    evidence.wrong.some(({ subject, explored }) =>
      explored.some((v) => subject.problem.heuristic.estimate(v) > 0),
    ) &&
    always(evidence, takesNearestToGoal) &&
    (evidence.hasEstimate || isWeighted(evidence)
      ? 'Le code choisit toujours le plus petit h, sans compter le coût g déjà payé : c’est la recherche gloutonne. Classez par g + h.'
      : 'Le code prend toujours ce qui paraît le plus près de l’arrivée, sans compter les pas déjà faits. Suivez l’ordre de découverte, avec une file.'),
  earlyStop: (evidence) =>
    wantsShortest(evidence) &&
    isWeighted(evidence) &&
    // On a grid, the last step costs the same from every side: stopping early is no mistake there.
    evidence.trial.subject.input.kind === 'graph' &&
    evidence.trial.subject.problem.goal !== NONE &&
    !evidence.trial.seen.failure &&
    always(evidence, endsOnSightOfGoal) &&
    'Le code s’arrête dès qu’il découvre l’arrivée, alors qu’un chemin moins cher peut encore y mener. Attendez qu’elle sorte de la file de priorité.',
} satisfies Record<string, (evidence: Evidence) => string | false | 0 | undefined>;

export interface Mistake {
  name: keyof typeof MISTAKES;
  text: string;
}

export function diagnose(evidence: Evidence): Mistake | undefined {
  for (const [name, match] of Object.entries(MISTAKES)) {
    const text = match(evidence);
    if (text) return { name: name as Mistake['name'], text: unbreakable(text) };
  }
  return undefined;
}
