import { fold, quote } from '../../core/french.ts';
import { InputError, type Complaint } from '../../core/input-error.ts';
import { didYouMean } from '../../core/suggest.ts';
import { amending, choices } from '../../notation/text.ts';
import type { TagCall } from '../tag-call.ts';
import type { ValueReader } from './values.ts';

/** A tag's attributes, by their names in lower case and without accents. */
export type Schema = Record<string, ValueReader<unknown>>;

export type Attributes<S extends Schema> = { [Name in keyof S]?: ReturnType<S[Name]> };

/** The lesson line of an attribute, however the author spelled it, or else the tag's. */
export function lineOf(call: TagCall, name: string): number {
  return Object.entries(call.lines).find(([typed]) => fold(typed) === name)?.[1] ?? call.origin.line;
}

export function attributeError(call: TagCall, name: string, complaint: Complaint): InputError {
  return new InputError({ ...complaint, line: lineOf(call, name) });
}

/** Runs a reader of one attribute's value; its complaint gains the attribute's name and line. */
export function inAttribute<T>(call: TagCall, name: string, read: () => T): T {
  return amending(read, ({ found, line = 1 }) => ({
    found: `Attribut ${quote(name)} de <${call.tag}>\u00a0: ${found[0].toLowerCase()}${found.slice(1)}`,
    line: lineOf(call, name) + line - 1,
  }));
}

export function readAttributes<S extends Schema>(call: TagCall, schema: S): Attributes<S> {
  const read: Record<string, unknown> = {};
  for (const [typed, value] of Object.entries(call.attributes)) {
    const name = fold(typed);
    const line = call.lines[typed] ?? call.origin.line;
    if (!Object.hasOwn(schema, name)) {
      const known = Object.keys(schema);
      throw new InputError({
        found: `<${call.tag}> n’a pas d’attribut ${quote(typed)}.`,
        expected: known.length > 0 ? choices(known) : 'aucun attribut.',
        fix: didYouMean(typed, known),
        line,
      });
    }
    if (Object.hasOwn(read, name)) {
      const found = `L’attribut ${quote(name)} est donné deux fois dans <${call.tag}>.`;
      throw new InputError({ found, fix: 'N’en gardez qu’un.', line });
    }
    read[name] = inAttribute(call, name, () => schema[name](value));
  }
  return read as Attributes<S>;
}

/** Reads the attributes of `schema` and leaves the others to another reader. */
export function pickAttributes<S extends Schema>(call: TagCall, schema: S): Attributes<S> {
  const picked = Object.entries(call.attributes).filter(([typed]) => Object.hasOwn(schema, fold(typed)));
  return readAttributes({ ...call, attributes: Object.fromEntries(picked) }, schema);
}

/** Refuses whichever of these attributes the author gave, since it would change nothing. */
export function refuseIdle(call: TagCall, names: readonly string[], reason: string): void {
  const name = Object.keys(call.attributes)
    .map(fold)
    .find((given) => names.includes(given));
  if (name === undefined) return;
  const found = `L’attribut ${quote(name)} de <${call.tag}> est sans effet ${reason}.`;
  throw attributeError(call, name, { found, fix: 'Retirez-le.' });
}
