// A cell of a trace table, in any of the ways that students are taught to write it.
import { sameCost } from '../core/cost.ts';
import { fold } from '../core/french.ts';
import { NONE } from '../core/input.ts';
import { parseNumber, tidy } from '../notation/text.ts';

export interface CellAnswer {
  /** Absent when the cell is left empty or struck out, which says that nothing changes. */
  value?: number;
  /** The terms of a sum, such as g and h in `3 + 4 = 7`. */
  terms: number[];
  parent: number;
}

const UNCHANGED = /^([-–—_x×|/\\.·•"»=✓*]*|idem|ferme)$/;
const INFINITE = /^\+?\s*(∞|oo|\\?inf(ini|inity|ty)?|math\.inf|float\(.inf.\)|none|\?)$/;

function readValue(text: string): Omit<CellAnswer, 'parent'> | undefined {
  const plain = text.trim();
  if (INFINITE.test(plain)) return { value: Infinity, terms: [] };
  const [sum, total, extra] = plain.replace(/^(dist|[dg])\s*=/, '').split('=');
  const terms = sum
    .replace(/\(\s*([-−–][\d.,]+)\s*\)/g, '$1')
    .replace(/(?<=\d)\s*[-−–]\s*/g, '+-')
    .split(/(?<=\d)\s*\+/)
    .map((term) => parseNumber(term) ?? NaN);
  const value = terms.reduce((a, b) => a + b);
  if (Number.isNaN(value) || extra !== undefined) return undefined;
  if (total === undefined) return { value, terms };
  const stated = parseNumber(total);
  // A sum that does not add up is judged on its total.
  return stated === undefined ? undefined : { value: stated, terms: sameCost(stated, value) ? terms : [] };
}

const SEPARATOR = String.raw`\s*(?:[(\[_;:/|,]|par|via|de)?\s*`;
const BEFORE_LABEL = new RegExp(`(?:\\s*-\\s*|${SEPARATOR})$`);
const AFTER_LABEL = new RegExp(`^${SEPARATOR}`);

/** What may be the value once this label is set aside as the parent: `4 (A)`, `4A`, `4_A`, `4, A`, `A : 4`. */
function besideLabel(text: string, label: string): string[] {
  const before = text.endsWith(label) ? text.slice(0, -label.length) : '';
  const after = text.startsWith(label) ? text.slice(label.length) : '';
  // `41` is never 4 from vertex 1.
  if (/^\d/.test(label)) return /[\d.]$/.test(before) ? [] : [before.replace(BEFORE_LABEL, '')];
  // In `B-5`, the dash is a sign or a separator.
  return [before.replace(BEFORE_LABEL, ''), after.replace(AFTER_LABEL, ''), after.replace(/^\s*-/, '')];
}

/** Every reading of a cell, since `2,5` may also be 2 from vertex 5. None when it is unreadable. */
export function readCell(typed: string, labels: string[]): CellAnswer[] {
  const text = fold(tidy(typed)).trim();
  if (UNCHANGED.test(text)) return [{ terms: [], parent: NONE }];
  // Brackets and a star single a value out; `0 (-)` says that the start has no parent.
  const opened = text.replace(/^[([]|[)\]]?\s*\*?$/g, '');
  const bare = readValue(text) ?? readValue(opened.replace(/\s*[(,;]\s*([-–∅]|none)?$/, ''));
  const attributed = labels.flatMap((label, parent) =>
    besideLabel(opened, fold(label)).flatMap((rest) => {
      const answer = readValue(rest);
      return answer ? [{ ...answer, parent }] : [];
    }),
  );
  return [...(bare ? [{ ...bare, parent: NONE }] : []), ...attributed];
}
