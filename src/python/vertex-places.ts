// Tells the values that are vertices from those that only look like one, such as a distance. Names play no part.
import { FORMS } from './forms.ts';
import type { Value } from './protocol.ts';
import type { Trial } from './trial.ts';
import { isCollection, itemsOf, pieces, type VertexAt } from './values.ts';

/** In a matrix a vertex is any integer, so it shows only by how it is used. */
function matrixPlaces({ seen, sightings, explored, vertexOf }: Trial): string[] {
  const rowAt = new Map(sightings.all.map(({ step, vertex }) => [step - 1, vertex]));
  const current = new Map<string, Value | undefined>();
  const [fits, misfits] = [new Set<string>(), new Set<string>()];
  const note = (place: string, doesFit: boolean): unknown => (doesFit ? fits : misfits).add(place);
  for (const [index, { changes }] of seen.steps.entries()) {
    for (const [name, value] of changes) {
      const [before, items] = [itemsOf(current.get(name)), itemsOf(value)?.map(vertexOf)];
      current.set(name, value);
      // A list that grows or shrinks, and only ever holds vertices that get explored, once each.
      if (items && (new Set(items).size < items.length || !items.every((v) => explored.includes(v!))))
        note(`${name}/item`, false);
      else if (items && before && before.length !== items.length) note(`${name}/item`, true);
    }
    // An integer that is always the row being read.
    for (const [name, value] of rowAt.has(index) ? current : [])
      if (value !== undefined) note(name, value === rowAt.get(index));
  }
  return explored.length > 1 ? [...fits].filter((place) => !misfits.has(place)) : [];
}

/** A place holds vertices if each value seen there names one, and one of them is more than a plain integer. */
export function vertexPlaces(trial: Trial): VertexAt {
  const { seen, form, vertexOf } = trial;
  const proven = new Set(FORMS[form].row === 'matrix' ? matrixPlaces(trial) : []);
  const refuted = new Set<string>();
  const survey: VertexAt = (value, place) => {
    const vertex = vertexOf(value);
    if (vertex !== undefined && typeof value !== 'number') proven.add(place);
    if (vertex === undefined && value !== null && value !== -1) refuted.add(place);
    return vertex;
  };
  for (const { changes } of seen.steps)
    for (const [name, value] of changes) pieces(value ?? null, survey, name);
  return (value, place) => {
    const isTagged = typeof value === 'object' && value !== null && !isCollection(value);
    return isTagged || (proven.has(place) && !refuted.has(place)) ? vertexOf(value) : undefined;
  };
}
