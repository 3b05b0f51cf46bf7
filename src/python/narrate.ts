// One sentence for each line run, made only of what was observed.
import { say, type Sentence } from '../algorithms/sentence.ts';
import { quote } from '../core/french.ts';
import { NONE } from '../core/input.ts';
import type { Step } from './protocol.ts';
import type { Sighting } from './sightings.ts';
import type { Trial } from './trial.ts';
import { isCollection, written } from './values.ts';

const LONGEST = 36;
const MOST_NAMED = 4;

const opening = (words: string): RegExp => new RegExp(String.raw`^\s*(${words})\b[^#]*:\s*(#.*)?$`);
const [TEST, LOOP] = [opening('if|elif|while'), opening('for')];

export interface Moment {
  step: Step;
  next?: Step;
  sightings: Sighting[];
  printed?: string;
}

function named({ subject }: Trial, vertices: number[]): Sentence {
  const names = vertices.slice(0, MOST_NAMED).flatMap((vertex) => [', ', { name: subject.label(vertex) }]);
  return [...names.slice(1), ...(vertices.length > MOST_NAMED ? ['…'] : [])];
}

function reading(trial: Trial, sightings: Sighting[], endsLoop: boolean): Sentence | undefined {
  if (sightings.length === 0) return undefined;
  const isCell = trial.subject.input.kind !== 'graph';
  const rows = [...new Set(sightings.map(({ vertex }) => vertex))];
  const [from, neighbours] = [named(trial, rows), isCell ? 'voisines' : 'voisins'];
  if (!trial.sightings.explores) return say`on lit ${isCell ? 'la grille' : 'le graphe'} en ${from}`;
  const found = [...new Set(sightings.map(({ neighbour }) => neighbour))].filter((v) => v !== NONE);
  if (rows.length > 1) return say`on lit les ${neighbours} de ${from}`;
  if (found.length > 0) return say`on lit ${named(trial, found)} parmi les ${neighbours} de ${from}`;
  if (endsLoop) return say`il ne reste rien à lire parmi les ${neighbours} de ${from}`;
  return say`on consulte les ${neighbours} de ${from}, sans résultat`;
}

/** Whether the next line lies inside this one's block, if it is such a header. */
function entersBlock({ step, next }: Moment, lines: string[], header: RegExp): boolean | undefined {
  if (!next || next.line === step.line) return undefined;
  if (!header.test(lines[step.line - 1])) return undefined;
  // The test raised an exception, and has no value.
  if (/^\s*except\b/.test(lines[next.line - 1])) return undefined;
  const indent = (line: number): number => lines[line - 1].search(/\S/);
  const blockEnd = lines.findIndex(
    (text, i) => i >= step.line && /^\s*[^\s#]/.test(text) && indent(i + 1) <= indent(step.line),
  );
  return !next.back && next.line > step.line && (blockEnd < 0 || next.line <= blockEnd);
}

function testing(moment: Moment, lines: string[]): Sentence | undefined {
  const holds = entersBlock(moment, lines, TEST);
  return holds === undefined ? undefined : say`la condition est ${holds ? 'vraie' : 'fausse'}`;
}

function changing({ changes }: Step): Sentence[] {
  const changed = changes.filter(([, value]) => value !== undefined).slice(0, 2);
  return changed.map(([name, value = null]) => {
    const text = written(value);
    if (text.length > LONGEST) return say`${{ name }} change`;
    return say`${{ name }} ${isCollection(value) ? 'devient' : 'vaut'} ${text}`;
  });
}

export function narrate(trial: Trial, moment: Moment, lines: string[]): Sentence {
  const { step, next, sightings, printed } = moment;
  if (step.call) return say`On entre dans ${{ name: step.call }}.`;
  const read = reading(trial, sightings, entersBlock(moment, lines, LOOP) === false);
  const result = step.returned === null ? 'se termine' : `renvoie ${written(step.returned ?? null, LONGEST)}`;
  const facts = [
    step.back ? say`${{ name: step.back }} ${result}` : undefined,
    read,
    ...(read || step.back ? [] : changing(step)),
    printed?.trim() ? say`on affiche ${quote(printed.trim().slice(0, LONGEST))}` : undefined,
    next?.call ? say`on appelle ${{ name: next.call }}` : testing(moment, lines),
  ].filter((fact) => fact !== undefined);
  const told = facts.flatMap((fact, index) => [index === 0 ? '\u00a0: ' : '\u00a0; ', ...fact]);
  return [`Ligne ${step.line}`, ...told, '.'].filter(Boolean);
}
