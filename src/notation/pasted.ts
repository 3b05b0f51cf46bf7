import type { GraphInput, GridInput } from '../core/input.ts';
import { GRAPH_FORMATS, MAP_FORMATS, type Format } from './formats.ts';
import { parseGraph } from './graph.ts';
import { layOut } from './layout.ts';
import { parseMap } from './map.ts';
import { isMovingAiMap, isScenarioFile } from './map/moving-ai.ts';
import { looksLikePython } from './python/value.ts';
import { tidy } from './text.ts';

/** A table of 0 and 1 is an adjacency matrix only if it is square with nothing on its diagonal. */
function isBinaryGrid(rows: string[][]): boolean {
  const table = rows.length > 1 && rows.every((row) => row.length === rows[0].length);
  if (!table || !rows.every((row) => row.every((cell) => /^[01DA]$/.test(cell)))) return false;
  if (rows[0].length !== rows.length) return rows[0].length > 2 || rows.length > 2;
  return rows.length > 2 && rows.some((row, i) => row[i] !== '0');
}

/** Whether a text that came with no other clue is a map or a graph. */
export function kindOfText(written: string, format?: Format): 'grid' | 'graph' {
  if (format) return format.endsWith('-mur') ? 'grid' : 'graph';
  const text = tidy(written.slice(0, 200_000));
  if (isMovingAiMap(text) || isScenarioFile(text)) return 'grid';
  const cellsOf = (row: string): string[] => row.match(/[\w.]+/g) ?? [];
  if (looksLikePython(text)) {
    if (/[[,]\s*(['"])(?=[\dDA]*[.#])[.#\dDA]+\1\s*[,\]]/.test(text)) return 'grid';
    const rows = text.replace(/#.*/g, '').match(/\[[^[\]]*\]/g) ?? [];
    return !text.includes('{') && isBinaryGrid(rows.map(cellsOf)) ? 'grid' : 'graph';
  }
  const rows = text.split(/[\n/]/).filter((row) => row.trim() !== '');
  if (/^[\d\s,;]*$/.test(text) && /\d[ \t,;]+\d/.test(text))
    return isBinaryGrid(rows.map(cellsOf)) ? 'grid' : 'graph';
  if (/\d\.\d+[ \t,;]+\d/.test(text)) return 'graph';
  // A map with a slip in it is still a map, so that the message speaks of the slip.
  if (/[-–—−→←↔:]/.test(text)) return 'graph';
  const signs = text.replace(/[\s/]/g, '');
  const foreign = signs.replace(/[.…#\dDA]/g, '');
  const mapLike = foreign === '' || (/[.…#]/.test(signs) && foreign.length <= signs.length / 2);
  return signs.length > 1 && mapLike ? 'grid' : 'graph';
}

/** Reads a graph or a map in any notation that authors can use. */
export function readPasted(text: string, format?: Format, directed?: boolean): GraphInput | GridInput {
  if (kindOfText(text, format) === 'grid')
    return parseMap(
      text,
      MAP_FORMATS.find((name) => name === format),
    );
  const graph = parseGraph(text, { directed, format: GRAPH_FORMATS.find((name) => name === format) });
  return { ...graph, positions: layOut(graph) };
}
