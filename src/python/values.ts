import type { Collection, Key, Value } from './protocol.ts';

export function isCollection(value: Value | undefined): value is Collection {
  return typeof value === 'object' && value !== null && 'kind' in value;
}

/** The items of a list, a tuple or a set. */
export function itemsOf(value: Value | undefined): Value[] | undefined {
  return isCollection(value) && value.kind !== 'dict' ? value.items : undefined;
}

/** What a record holds, whether its fields are named or not. */
export function fieldsOf(value: Value | undefined): Value[] | undefined {
  return isCollection(value) && value.kind === 'dict'
    ? value.items.map(([, field]) => field)
    : itemsOf(value);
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
  const names = new Map<unknown, number>(keys.map((key, vertex) => [key, vertex]));
  const cells = new Map(keys.flatMap((key, vertex) => (Array.isArray(key) ? [[key.join(), vertex]] : [])));
  return (value) => {
    const items = itemsOf(value);
    if (!items) return names.get(typeof value === 'string' ? value : numberOf(value));
    return items.length === 2 ? cells.get(`${numberOf(items[0])},${numberOf(items[1])}`) : undefined;
  };
}

/** Pieces rather than markup, so that a value is never read as HTML. */
export type Piece = string | [vertex: number, text: string];

/** `place` tells where the value lies within its variable, whatever its rank in a list. */
export type VertexAt = (value: Value, place: string) => number | undefined;

const BRACKETS = { list: '[]', tuple: '()', set: '{}', dict: '{}' };

/** A value as Python writes it, with the vertices that `vertexAt` finds set apart. */
export function pieces(value: Value, vertexAt?: VertexAt, name = ''): Piece[] {
  const all: Piece[] = [];
  let text = '';
  function write(part: Value, place: string): void {
    const vertex = vertexAt?.(part, place);
    if (vertex !== undefined) {
      if (text) all.push(text);
      all.push([vertex, typeof part === 'string' ? part : written(part)]);
      text = '';
    } else if (!isCollection(part)) text += scalar(part);
    else if (part.kind === 'set' && part.items.length === 0) text += 'set()';
    else writeItems(part, place);
  }
  function writeItems({ kind, items, more }: Collection, place: string): void {
    text += BRACKETS[kind][0];
    for (const [index, item] of items.entries()) {
      if (index > 0) text += ', ';
      if (Array.isArray(item)) {
        write(item[0], `${place}/key`);
        text += ': ';
        write(item[1], `${place}/value`);
      } else write(item, `${place}/${kind === 'tuple' ? index : 'item'}`);
    }
    if (more > 0) text += items.length > 0 ? ', …' : '…';
    else if (kind === 'tuple' && items.length === 1) text += ',';
    text += BRACKETS[kind][1];
  }
  write(value, name);
  return text || all.length === 0 ? [...all, text] : all;
}

export function written(value: Value, longest = Infinity): string {
  const text = pieces(value).join('');
  return text.length > longest ? `${text.slice(0, longest)}…` : text;
}

function scalar(value: Exclude<Value, Collection>): string {
  if (value === null) return 'None';
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  if (typeof value === 'string') return `'${value}'`;
  if (typeof value === 'number')
    return String(+(Math.abs(value) < 0.1 ? value.toPrecision(3) : value.toFixed(3)));
  return 'text' in value ? value.text : String(value.vertex);
}
