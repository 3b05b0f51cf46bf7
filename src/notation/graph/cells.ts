// Cuts a table into cells, whatever wrote it.
import { quote } from '../../core/french.ts';
import { InputError } from '../../core/input-error.ts';

const SAMPLED_CHARACTERS = 100_000;

/** The sign found on most lines. Semicolons and tabulations win a tie, as they leave the comma free to be decimal. */
function separatorOf(text: string): string | undefined {
  const lines = text
    .slice(0, SAMPLED_CHARACTERS)
    .split('\n')
    .map((line) => line.trim().replace(/^#.*|"[^"]*"/g, '_'));
  const count = (sign: string): number => lines.filter((line) => line.includes(sign)).length;
  return [';', '\t', ','].filter(count).sort((a, b) => count(b) - count(a))[0];
}

/** Empty cells keep their place, except at the end of a line. */
export function cellsOf(text: string): string[][] {
  const separator = separatorOf(text);
  const sign = separator ?? String.raw`\s`;
  const cell = new RegExp(
    String.raw`(?<=^|${sign})(?: *"((?:[^"]|""){0,999})" *(?=${sign}|$)|[^${sign}]*)`,
    'g',
  );
  return text.split('\n').map((line) => {
    const inner = (separator === '\t' ? line : line.trimStart()).replace(/(?<![\s,;])[\s,;]+$/, '');
    if (/^[\s,;]*(#|$)/.test(inner)) return [];
    const cells = [...inner.matchAll(cell)].map(
      ([whole, quoted]) => quoted?.replaceAll('""', '"') ?? whole.trim(),
    );
    return separator ? cells : cells.filter(Boolean);
  });
}

/** Beside 62.5, the comma of 1,120 is more likely to mark thousands than decimals. */
export function refuseThousandsMarks(lines: string[][]): void {
  const decimals = lines.flat().filter((cell) => /^-?\d+[.,]\d+$/.test(cell));
  for (const [mark, other] of ['.,', ',.']) {
    const doubtful = decimals.find((cell) => cell.includes(mark) && /^-?[1-9]\d{0,2}\D\d{3}$/.test(cell));
    const witness = decimals.find((cell) => cell.includes(other));
    if (!doubtful || !witness) continue;
    throw new InputError({
      found: `À côté de ${quote(witness)}, ${quote(doubtful)} peut être un nombre décimal ou un nombre de milliers.`,
      fix: `Écrivez ${doubtful.replace(mark, '')}, ou le même signe décimal partout.`,
      line: lines.findIndex((row) => row.includes(doubtful)) + 1,
    });
  }
}
