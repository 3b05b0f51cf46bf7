import type { Algorithm } from '../../algorithms/algorithm.ts';
import { algorithmsNeeded, pose } from '../../algorithms/pose.ts';
import { missingEnd, Run } from '../../algorithms/run.ts';
import { quote } from '../../core/french.ts';
import { InputError, isInputError } from '../../core/input-error.ts';
import { NONE } from '../../core/input.ts';
import type { Problem } from '../../core/problem.ts';
import { Trace, type Recorder } from '../../core/trace.ts';
import { library, loadAlgorithms } from '../../figures/library.ts';
import type { FigureSpec } from '../../figures/spec.ts';
import { endsWithin } from './deadline.ts';
import { checkFamilies } from './families.ts';
import { AUTHORS_ALGORITHMS, folderProblems } from './folders.ts';

const MOST_STEPS = 2000;
const MOST_SECONDS = 10;

/** Waited for once, not once for each figure. */
const endless = new WeakSet<Algorithm>();

/** A trace's typed arrays would silently turn a label into vertex 0. */
class StrictTrace extends Trace {
  order = 0;

  override recorder(name: string): Recorder {
    const record = super.recorder(name);
    return (vertex = NONE, other = NONE, value = 0) => {
      for (const given of [vertex, other]) {
        if (given === NONE || (Number.isInteger(given) && given >= 0 && given < this.order)) continue;
        throw new InputError({
          found: `L’événement ${quote(name)} reçoit ${quote(String(given))} à la place d’un sommet.`,
          expected: `un numéro de 0 à ${this.order - 1}, puis un autre (ou NONE), puis une valeur.`,
        });
      }
      record(vertex, other, value);
    };
  }
}

function playThrough(algorithm: Algorithm, problem: Problem, fine: boolean): void {
  const trace = Object.assign(new StrictTrace(fine), { order: problem.graph.order });
  algorithm.run(problem, trace);
  if (trace.length === 0) {
    throw new InputError({
      found: `${quote(algorithm.title)} n’enregistre aucun événement.`,
      fix: `Dans run, écrivez const visite = trace.recorder('visite'), puis appelez visite(sommet).`,
    });
  }
  const run = new Run(algorithm, problem, trace, fine);
  for (let step = 0; step <= Math.min(run.lastStep, MOST_STEPS); step++) {
    const scene = run.scene(step);
    if (!Array.isArray(run.narrate(scene))) {
      throw new InputError({
        found: `La phrase de l’événement ${quote(scene.events[0].name)} est un simple texte.`,
        fix: 'Dans narrate, écrivez say`…`.',
      });
    }
    algorithm.lists?.(scene);
    for (const measure of Object.values(algorithm.measures ?? {})) measure(scene, step % problem.graph.order);
  }
}

/** Plays a figure's own algorithms through, so that an exception meets their author and not a reader. */
export async function rehearse({ input, lanes, controls }: FigureSpec): Promise<void> {
  const needed = algorithmsNeeded(input, lanes);
  const offersAll = controls.includes('algo') || controls.includes('generation');
  const faulty = (await folderProblems()).find(({ algo }) => offersAll || needed.includes(algo));
  if (faulty) {
    const found = `Cette figure a besoin de ${quote(faulty.algo)}, dont le dossier contient une erreur.`;
    throw new InputError({ found });
  }
  await loadAlgorithms(needed);
  checkFamilies({ input, lanes });
  // The maze's generator first, since the lanes run on what it carves.
  const carving = input.kind === 'maze' ? [{ algo: input.generator, fine: false }] : [];
  for (const settings of [...carving, ...lanes].filter(({ algo }) => AUTHORS_ALGORITHMS.has(algo))) {
    const algorithm = library(settings.algo);
    if (missingEnd(algorithm, input)) continue;
    try {
      const play = (): void =>
        playThrough(algorithm, pose(input, settings, library), settings.fine ?? input.kind === 'graph');
      if (!endless.has(algorithm) && endsWithin(MOST_SECONDS, play)) continue;
    } catch (error) {
      if (isInputError(error)) throw error;
      throw new InputError({
        found: `L’algorithme ${quote(settings.algo)} échoue sur cette figure (${String(error)}).`,
        fix: `Corrigez son code, dans algorithmes/${settings.algo}/.`,
      });
    }
    const where = endless.has(algorithm) ? 'une autre figure' : 'cette figure';
    endless.add(algorithm);
    throw new InputError({
      found: `Sur ${where}, l’algorithme ${quote(settings.algo)} tourne encore après ${MOST_SECONDS}\u00a0secondes.`,
      fix: `Cherchez une boucle sans fin dans algorithmes/${settings.algo}/.`,
    });
  }
}
