import { relative } from 'node:path';
import { counted } from '../../core/french.ts';
import type { Problem } from '../../tags/problems.ts';

const mostPerFile = 30;

function describe({ file, line, found, expected, fix }: Problem, folder: string): string {
  const details = [found, expected && `Attendu\u00a0: ${expected}`, fix].filter(Boolean);
  return [`${relative(folder, file)}:${line}`, ...details].join('\n  ');
}

/** Every problem once, in reading order, with paths from `folder` in the form that editors can open. */
export function formatReport(problems: Problem[], folder: string): string {
  const distinct = new Map(problems.map((problem) => [describe(problem, folder), problem]));
  const sorted = [...distinct].sort(
    ([, a], [, b]) => a.file.localeCompare(b.file, 'fr', { numeric: true }) || a.line - b.line,
  );
  const files = Map.groupBy(sorted, ([, { file }]) => file);
  const paragraphs = [...files].flatMap(([file, entries]) => {
    const shown = entries.slice(0, mostPerFile).map(([text]) => text);
    const hidden = entries.length - shown.length;
    return hidden === 0
      ? shown
      : [...shown, `… et ${counted(hidden, 'autre')} dans ${relative(folder, file)}.`];
  });
  const total = `${counted(distinct.size, 'erreur')} dans ${counted(files.size, 'fichier')}.`;
  return [...paragraphs, total].join('\n\n');
}
