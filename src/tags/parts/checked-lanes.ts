import { quote } from '../../core/french.ts';
import { InputError } from '../../core/input-error.ts';
import { NONE } from '../../core/input.ts';
import { loadListings } from '../../figures/listings.ts';
import { laneFor, lastStepOf, type Lane } from '../../figures/model/lane.ts';
import { loadParts } from '../../figures/parts.ts';
import type { FigureSpec } from '../../figures/spec.ts';
import { rehearse } from '../extending/rehearsal.ts';

/** Runs a figure at build time, so that its author meets its faults before any reader does. */
export async function checkedLanes(spec: FigureSpec): Promise<Lane[]> {
  await rehearse(spec);
  await loadParts(spec, spec);
  const lanes = spec.lanes.map((settings) => laneFor(spec.input, settings));
  for (const lane of lanes) {
    if (lane.error) throw lane.error;
    if (lane.missing && spec.input.kind !== 'grid') {
      throw new InputError({
        found: `${lane.algorithm.title} a besoin d’${lane.missing === 'goal' ? 'une arrivée' : 'un départ'}.`,
        fix: `Ajoutez l’attribut ${lane.missing === 'goal' ? 'arrivee' : 'depart'}="…".`,
      });
    }
    await checkListings(lane, spec.input.goal !== NONE);
  }
  const last = lastStepOf(lanes);
  if (typeof spec.opening === 'number' && spec.opening > last) {
    throw new InputError({
      found: `Cette figure n’a pas d’étape ${spec.opening}.`,
      expected: `un numéro de 0 à ${last}, ou etape="fin".`,
    });
  }
  return lanes;
}

async function checkListings({ settings: { algo }, run }: Lane, withGoal: boolean): Promise<void> {
  if (!run) return;
  const { names, kind, length } = run.events;
  const recorded = names.filter((_, index) => kind.subarray(0, length).includes(index));
  for (const [language, listing] of Object.entries(await loadListings(algo, withGoal))) {
    const orphan =
      listing && recorded.find((name) => !listing.lines.some(({ events }) => events.includes(name)));
    if (!orphan) continue;
    throw new InputError({
      found: `Dans le ${language === 'python' ? 'code Python' : 'pseudo-code'} de ${quote(algo)}, aucune ligne ne correspond à l’événement ${quote(orphan)}.`,
      fix: `Terminez la ligne voulue par le commentaire # @${orphan}.`,
    });
  }
}
