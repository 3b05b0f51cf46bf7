// Moving AI's scenario files, which only the benchmarks read.
import { InputError } from '../../../src/core/input-error.ts';
import type { Size } from '../../../src/core/input.ts';
import { isScenarioFile } from '../../../src/notation/map/moving-ai.ts';
import { excerpt, tidy } from '../../../src/notation/text.ts';

export interface Scenario extends Size {
  start: number;
  goal: number;
  /** The published cost with diagonals, or Infinity when there is no path. */
  cost: number;
  /** How many decimals it was printed with. */
  decimals: number;
}

export function parseScenarios(text: string): Scenario[] {
  return tidy(text)
    .split('\n')
    .flatMap((row, i) => {
      if (row.trim() === '' || isScenarioFile(row)) return [];
      // From the end, because the map's path may hold spaces.
      const fields = row.trim().split(/\s+/).slice(2).slice(-7);
      const [columns, rows, x0, y0, x1, y1, cost] = fields.map(Number);
      const onMap = Math.max(x0, x1) < columns && Math.max(y0, y1) < rows;
      if (!/^(\d+ ){6}\d+(\.\d+)?$/.test(fields.join(' ')) || !onMap) {
        throw new InputError({
          found: `${excerpt(row)} n’est pas un scénario Moving AI.`,
          expected: 'lot, carte, largeur, hauteur, x et y du départ, x et y de l’arrivée, coût.',
          line: i + 1,
        });
      }
      const [start, goal] = [y0 * columns + x0, y1 * columns + x1];
      const decimals = fields[6].split('.')[1]?.length ?? 0;
      return [{ columns, rows, start, goal, cost: cost === 0 && start !== goal ? Infinity : cost, decimals }];
    });
}
