export type Atom = string | number | boolean | null;

interface Written {
  line: number;
  /** The Python source, for messages. */
  text: string;
}

export interface Scalar extends Written {
  kind: 'atom';
  atom: Atom;
}

export interface Collection extends Written {
  kind: 'list' | 'tuple' | 'set';
  items: Value[];
}

export interface Dictionary extends Written {
  kind: 'dict';
  entries: [Value, Value][];
}

/** A Python literal, as data. */
export type Value = Scalar | Collection | Dictionary;

export function isCollection(value: Value): value is Collection {
  return 'items' in value;
}

export function atomOf(value: Value): Atom | undefined {
  return value.kind === 'atom' ? value.atom : undefined;
}

/** A bracket, an assignment, an import or a call at the start of a line tells Python from the other notations. */
export function looksLikePython(text: string): boolean {
  return /^[ \t]*(?:[[{]|\([ \t]*[([]|[\p{L}_][\p{L}\d_]*[ \t]*(?::[^=\n]{1,80})?=(?!=?>)|import \w|from \w+ import|[\w.]+\([[{(])/mu.test(
    text,
  );
}
