// The two shapes that an answer takes: vertices in order, or a value for each vertex.
import type { Value } from '../protocol.ts';
import type { Trial } from '../trial.ts';
import { fieldsOf, isCollection, itemsOf, listOf, type VertexOf } from '../values.ts';

export type Table = Map<number, Value>;

function allVertices(items: Value[], vertexOf: VertexOf): number[] | undefined {
  const vertices = items.map(vertexOf);
  return vertices.every((vertex) => vertex !== undefined) ? vertices : undefined;
}

export function asSequence(value: Value, { vertexOf }: Pick<Trial, 'vertexOf'>): number[] | undefined {
  const items = isCollection(value) && value.kind !== 'set' ? itemsOf(value) : undefined;
  return items && allVertices(items, vertexOf);
}

/** A list of levels, each a list or a set of vertices. */
export function asLevels(value: Value, { vertexOf }: Trial): number[] | undefined {
  const levels = itemsOf(value)?.map(itemsOf);
  return levels?.every((level) => level !== undefined) ? allVertices(levels.flat(), vertexOf) : undefined;
}

function tableOf(pairs: Value[][], vertexOf: VertexOf): Table | undefined {
  const vertices = allVertices(
    pairs.map(([key]) => key),
    vertexOf,
  );
  return vertices && new Map(vertices.map((vertex, i) => [vertex, pairs[i][1]]));
}

/** A table whose entries are records, such as (distance, parent), is one table for each field. */
function withColumns(table: Table, vertexOf: VertexOf): Table[] {
  const record = [...table.values()].find((entry) => fieldsOf(entry) && vertexOf(entry) === undefined);
  const fields = fieldsOf(record)?.slice(0, 3) ?? [];
  const column = (field: number): Table =>
    new Map([...table].map(([vertex, entry]) => [vertex, fieldsOf(entry)?.[field] ?? null]));
  return [table, ...fields.map((_, field) => column(field))];
}

/** A dictionary, a set, a list of pairs, a list indexed by vertex, or an array of a grid's shape. */
export function asTables(value: Value, { subject: { input }, vertexOf }: Trial): Table[] {
  if (!isCollection(value)) return [];
  const tables: (Table | undefined)[] = [];
  if (value.kind === 'dict') tables.push(tableOf(value.items, vertexOf));
  else if (value.kind === 'set')
    tables.push(
      tableOf(
        value.items.map((item) => [item, true]),
        vertexOf,
      ),
    );
  else {
    const rows = value.items.map((item) => itemsOf(item) ?? []);
    // The edges of a search tree are pairs too, with the parent first.
    if (rows.every((row) => row.length === 2))
      tables.push(
        tableOf(rows, vertexOf),
        tableOf(
          rows.map((row) => row.toReversed()),
          vertexOf,
        ),
      );
    else if (rows.every((row) => row.length === 3))
      tables.push(
        tableOf(
          rows.map(([key, ...record]) => [key, listOf(record)]),
          vertexOf,
        ),
      );
    if (input.kind === 'graph') {
      // Vertices numbered from 1 leave the first slot unused.
      const pairs = value.items
        .map((item, index) => [index, item])
        .filter(([key]) => vertexOf(key) !== undefined);
      if (pairs.length === input.labels.length) tables.push(tableOf(pairs, vertexOf));
    } else if (rows.flat().length === input.rows * input.columns) {
      const cells = rows.flatMap((row, i) => row.map((item, j) => ({ i, j, item })));
      tables.push(
        tableOf(
          cells.map(({ i, j, item }) => [listOf([i, j]), item]),
          vertexOf,
        ),
      );
      tables.push(
        tableOf(
          cells.map(({ i, j, item }) => [listOf([j, i]), item]),
          vertexOf,
        ),
      );
    }
  }
  return tables.filter((table) => table !== undefined).flatMap((table) => withColumns(table, vertexOf));
}
