import type { Collection, Key, Value } from './protocol.ts';

export function isCollection(value: Value | undefined): value is Collection {
  return typeof value === 'object' && value !== null && 'kind' in value;
}

/** The items of a list, a tuple or a set. */
export function itemsOf(value: Value | undefined): Value[] | undefined {
  return isCollection(value) && value.kind !== 'dict' ? value.items : undefined;
}

export function listOf(items: Value[]): Value {
  return { kind: 'list', items, more: 0 };
}

export function valueOfKey(key: Key): Value {
  return Array.isArray(key) ? { kind: 'tuple', items: key, more: 0 } : key;
}

export function numberOf(value: Value | undefined): number | undefined {
  if (typeof value === 'number') return value;
  if (typeof value !== 'object' || value === null || 'kind' in value) return undefined;
  if ('vertex' in value) return value.vertex;
  return value.text === 'inf' ? Infinity : undefined;
}

export type VertexOf = (value: Value | undefined) => number | undefined;

/** Finds the vertex that a value could name. */
export function vertexFinder(keys: Key[]): VertexOf {
  const vertices = new Map(keys.map((key, vertex) => [JSON.stringify(key), vertex]));
  return (value) =>
    vertices.get(
      JSON.stringify(typeof value === 'string' ? value : (itemsOf(value)?.map(numberOf) ?? numberOf(value))),
    );
}

/** Pieces rather than markup, so that a value is never read as HTML. */
export type Piece = string | [vertex: number, text: string];

/** `place` tells where the value lies within its variable, whatever its rank in a list. */
export type VertexAt = (value: Value, place: string) => number | undefined;

const BRACKETS = { list: '[]', tuple: '()', set: '{}', dict: '{}' };

/** A value as Python writes it, with the vertices that `vertexAt` finds set apart. */
export function pieces(value: Value, vertexAt?: VertexAt, place = ''): Piece[] {
  const vertex = vertexAt?.(value, place);
  if (vertex !== undefined) return [[vertex, typeof value === 'string' ? value : written(value)]];
  if (!isCollection(value)) return [scalar(value)];
  if (value.kind === 'set' && value.items.length === 0) return ['set()'];
  const part = (item: Value, name: string | number): Piece[] => pieces(item, vertexAt, `${place}/${name}`);
  const items =
    value.kind === 'dict'
      ? value.items.map(([key, item]) => [...part(key, 'key'), ': ', ...part(item, 'value')])
      : value.items.map((item, index) => part(item, value.kind === 'tuple' ? index : 'item'));
  if (value.more > 0) items.push(['…']);
  const [open, close] = BRACKETS[value.kind];
  return joined([open, ...items.flatMap((item, index) => (index > 0 ? [', ', ...item] : item)), close]);
}

function joined(all: Piece[]): Piece[] {
  const fewer: Piece[] = [];
  for (const piece of all) {
    if (typeof piece === 'string' && typeof fewer.at(-1) === 'string') fewer.push(fewer.pop() + piece);
    else fewer.push(piece);
  }
  return fewer;
}

export function written(value: Value, longest = Infinity): string {
  const text = pieces(value).join('');
  return text.length > longest ? `${text.slice(0, longest)}…` : text;
}

function scalar(value: Exclude<Value, Collection>): string {
  if (value === null) return 'None';
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  if (typeof value === 'string') return `'${value}'`;
  if (typeof value === 'number') return String(Number.isInteger(value) ? value : Number(value.toFixed(3)));
  return 'text' in value ? value.text : String(value.vertex);
}
