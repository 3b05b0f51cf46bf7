import { quote } from '../core/french.ts';
import { InputError } from '../core/input-error.ts';
import type { GraphFormat } from './formats.ts';
import { assemble, type BareGraph } from './graph/assemble.ts';
import { readEdgeList } from './graph/edge-list.ts';
import { readPythonGraph } from './python/graph.ts';
import { looksLikePython } from './python/value.ts';
import { tidy } from './text.ts';

export interface GraphOptions {
  /** Overrides what the notation says. */
  directed?: boolean;
  format?: GraphFormat;
}

/** A square table of integers, copied from a book or a spreadsheet, rewritten line for line as Python. */
function tableAsPython(text: string): string | undefined {
  if (/[^\d\s,;]/.test(text)) return undefined;
  const lines = text.split('\n').map((line) => line.match(/\d+/g) ?? []);
  const rows = lines.filter(({ length }) => length > 0);
  if (rows.length < 2 || rows.some(({ length }) => length !== rows.length)) return undefined;
  return `[${lines.map((row) => (row.length > 0 ? `[${row.join()}],` : '')).join('\n')}]`;
}

/** Reads a graph in any notation. Complaints count lines within the text. */
export function parseGraph(written: string, { directed, format }: GraphOptions = {}): BareGraph {
  const text = tidy(written);
  const python = looksLikePython(text) ? text : tableAsPython(text);
  if (python !== undefined) return assemble(readPythonGraph(python, format), directed);
  if (format && format !== 'aretes') {
    throw new InputError({
      found: `Le format ${quote(format)} ne convient pas à un graphe écrit arête par arête.`,
      fix: 'Retirez le format.',
    });
  }
  return assemble(readEdgeList(text), directed);
}
