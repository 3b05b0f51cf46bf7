import { quote } from '../core/french.ts';
import { InputError } from '../core/input-error.ts';
import type { GraphFormat } from './formats.ts';
import { assemble, type BareGraph } from './graph/assemble.ts';
import { readEdgeList } from './graph/edge-list.ts';
import { readTable } from './graph/table.ts';
import { readPythonGraph } from './python/graph.ts';
import { looksLikePython } from './python/value.ts';
import { tidy } from './text.ts';

export interface GraphOptions {
  /** Overrides what the notation says. */
  directed?: boolean;
  format?: GraphFormat;
}

/** Reads a graph in any notation. Complaints count lines within the text. */
export function parseGraph(written: string, { directed, format }: GraphOptions = {}): BareGraph {
  const text = tidy(written);
  const literal = looksLikePython(text) ? { python: text, format } : readTable(text, format);
  if (literal) return assemble(readPythonGraph(literal.python, literal.format), directed);
  if (format && format !== 'aretes') {
    throw new InputError({
      found: `Le format ${quote(format)} ne convient pas à un graphe écrit arête par arête.`,
      fix: 'Retirez le format.',
    });
  }
  return assemble(readEdgeList(text), directed);
}
