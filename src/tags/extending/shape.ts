import type { Algorithm, EventType } from '../../algorithms/algorithm.ts';
import { quote } from '../../core/french.ts';
import type { Complaint } from '../../core/input-error.ts';
import { didYouMean } from '../../core/suggest.ts';

interface Field {
  expected: string;
  accepts(value: unknown): boolean;
  required?: boolean;
}

const isTable = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const TEXT: Field = { expected: 'un texte', accepts: (value) => typeof value === 'string' };
const SWITCH: Field = { expected: 'true ou false', accepts: (value) => typeof value === 'boolean' };
const FUNCTION: Field = { expected: 'une fonction', accepts: (value) => typeof value === 'function' };
const TABLE: Field = { expected: 'un objet { nom: … }', accepts: isTable };
const among = (...words: unknown[]): Field => ({
  expected: words.map((word) => `'${word}'`).join(' ou '),
  accepts: (value) => words.includes(value),
});

const ALGORITHM: Record<keyof Algorithm, Field> = {
  title: { ...TEXT, required: true },
  run: { ...FUNCTION, required: true },
  events: { ...TABLE, required: true },
  family: among('search', 'generator', 'sweep'),
  informed: SWITCH,
  formula: FUNCTION,
  weigh: FUNCTION,
  tieRule: TEXT,
  legend: TABLE,
  lists: FUNCTION,
  measures: TABLE,
  isOptimal: FUNCTION,
  conclude: FUNCTION,
};

const EVENT: Record<keyof EventType, Field> = {
  apply: FUNCTION,
  narrate: FUNCTION,
  opens: among('fine', 'never'),
  looks: SWITCH,
};

function faultsOf(value: unknown, fields: Record<string, Field>, owner: string): Complaint[] {
  const names = Object.keys(fields);
  if (!isTable(value))
    return [{ found: `${owner} n’est pas un objet.`, expected: `{ ${names.join(', ')} }.` }];
  const unknown = Object.keys(value)
    .filter((name) => !names.includes(name))
    .map((name) => ({
      found: `${owner} a un champ inconnu, ${quote(name)}.`,
      expected: `${names.join(', ')}.`,
      fix: didYouMean(name, names),
    }));
  const wrong = Object.entries(fields)
    .filter(([name, { accepts, required }]) => (value[name] === undefined ? required : !accepts(value[name])))
    .map(([name, { expected }]) => ({
      found: `${owner} ${value[name] === undefined ? 'n’a pas de' : 'a une valeur incorrecte dans son'} champ ${quote(name)}.`,
      expected: `${expected}.`,
    }));
  return [...unknown, ...wrong];
}

/** What a type checker would say of an author's algorithm, since no author runs one. */
export function shapeFaults(algorithm: unknown): Complaint[] {
  if (!isTable(algorithm)) {
    const fix = 'Écrivez export default defineAlgorithm({ title, run, events }).';
    return [{ found: 'Ce fichier n’exporte pas d’algorithme.', fix }];
  }
  const events = isTable(algorithm.events) ? Object.entries(algorithm.events) : [];
  return [
    ...faultsOf(algorithm, ALGORITHM, 'L’algorithme'),
    ...events.flatMap(([name, type]) => faultsOf(type, EVENT, `L’événement ${quote(name)}`)),
  ];
}
