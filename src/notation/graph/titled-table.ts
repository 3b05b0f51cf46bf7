// A table with one edge per row, whose titles say which columns hold the ends and the weight.
import { fold, quote } from '../../core/french.ts';
import { InputError } from '../../core/input-error.ts';
import { excerpt } from '../text.ts';
import { cellsOf } from './cells.ts';

const OPENING_CHARACTERS = 10_000;
const EDGE_SIGN = /[-–—<>→←↔:]/;

const TITLES = {
  weight: /\b(poids|weight|cout|cost|distance|longueur|length|duree|temps|prix|valeur|km|minutes)s?\b/,
  tail: /^(de|from|debut)$|\b(source|depart|origine)\b/,
  head: /^(a|vers|to|fin)$|\b(cible|target|arrivee|destination)\b/,
  rank: /^(id|index|n°|no|num|numero)$/,
};
type Role = keyof typeof TITLES;

export function roleOf(title: string): Role | undefined {
  const words = title
    .split(/[\s_'’]+/)
    .map(fold)
    .join(' ');
  return (Object.keys(TITLES) as Role[]).find((role) => TITLES[role].test(words));
}

/** Spares a huge list of edges from being cut into cells. */
export function mayHaveTitles(text: string): boolean {
  return cellsOf(text.slice(0, OPENING_CHARACTERS))
    .flat()
    .some((cell) => roleOf(cell) === 'tail');
}

/** A list of vertices, or the border of a matrix, names what the lines below name again. */
function areTitles(first: string[], body: string[][]): boolean {
  const roles = first.map((cell) => (EDGE_SIGN.test(cell) ? undefined : roleOf(cell)));
  if (!roles.includes('tail') || !roles.includes('head')) return false;
  const below = new Set(body.flat().flatMap((cell) => cell.split(EDGE_SIGN).map((part) => part.trim())));
  return !first.some((cell) => cell !== '' && below.has(cell));
}

/** The columns of the two ends, then that of the weight if there is one. */
function columnsOf(titles: string[], body: string[][], line: number): number[] {
  const roles = titles.map(roleOf);
  const all = [...titles.keys()];
  const named = (column: number): string =>
    titles[column] ? excerpt(titles[column]) : `n°\u00a0${column + 1}`;
  const atMostOne = (role: Role, meaning: string): number[] => {
    const columns = all.filter((column) => roles[column] === role);
    if (columns.length < 2) return columns;
    const found = `Les colonnes ${named(columns[0])} et ${named(columns[1])} peuvent toutes deux donner ${meaning} des arêtes.`;
    throw new InputError({ found, fix: 'N’en gardez qu’une.', line });
  };
  const [tail, head] = [...atMostOne('tail', 'le départ'), ...atMostOne('head', 'l’arrivée')];
  const weight = atMostOne('weight', 'le poids');
  // An untitled column on the left numbers the rows.
  const numeric = all.filter(
    (column) =>
      !roles[column] &&
      (titles[column] !== '' || column > tail) &&
      body.some((row) => /^[-+−]?\d/.test(row[column] ?? '')),
  );
  if (weight.length > 0 || numeric.length === 0) return [tail, head, ...weight];
  if (numeric.length === 1 && numeric[0] === Math.max(tail, head) + 1) return [tail, head, ...numeric];
  throw new InputError({
    found: `La colonne ${named(numeric[0])} contient des nombres, qui peuvent être les poids des arêtes ou autre chose.`,
    fix: `Donnez le titre ${quote('Poids')} à la colonne des poids, ou retirez celle-ci.`,
    line,
  });
}

/** Each line as an edge, empty above the first. Undefined without titles, which may follow a caption. */
export function edgesUnderTitles(lines: string[][]): string[][] | undefined {
  const at = lines.findIndex((cells) => cells.filter(Boolean).length > 1);
  const body = lines.slice(at + 1);
  const caption = lines.slice(0, at).flat();
  if (at < 0 || !areTitles(lines[at], body) || caption.some((cell) => /\S-\S|[<>→←↔]|--/.test(cell)))
    return undefined;
  // The weights may come without a title, after the only two.
  const titles = lines[at].filter(Boolean).length === 2 ? [...lines[at], ''] : lines[at];
  const columns = columnsOf(titles, body, at + 1);
  return lines.map((row, i) => {
    if (i <= at || row.length === 0) return [];
    if (row.length > titles.length) {
      const fix = 'Mettez entre guillemets une case qui contient le séparateur, comme un nombre à virgule.';
      throw new InputError({
        found: 'Cette ligne a plus de cases que la ligne de titres.',
        fix,
        line: i + 1,
      });
    }
    const empty = columns.slice(0, 2).find((column) => !row[column]);
    if (empty === undefined) return columns.map((column) => row[column]).filter(Boolean);
    const found = `La case ${excerpt(titles[empty])} de cette ligne est vide.`;
    throw new InputError({
      found,
      expected: 'les deux extrémités d’une arête sur chaque ligne.',
      line: i + 1,
    });
  });
}
