import { highlightCode } from '@lezer/highlight';
import { parser } from '@lezer/python';
import type { Language, Listing, ListingLine, TokenStyle } from '../algorithms/listing.ts';
import { PYTHON_STYLES } from './python-styles.ts';

type Tokens = ListingLine['tokens'];

const EVENT_COMMENT = /#((?:\s*@[\p{L}\d_-]+)+)\s*$/u;
const PSEUDO_KEYWORD =
  /(?<=^|\s)(tant que|tant qu[’']il|pour chaque|sinon si|sinon|si|renvoyer|arrêter)(?=\s|$)/;

/** Reads a listing whose lines end with `# @event`. `# @hidden` keeps a line, and the block under it, off the page. */
export function readListing(text: string, language: Language): Listing {
  const rows = text
    .replace(/^\uFEFF/, '')
    .trimEnd()
    .split(/\r?\n/);
  const events = rows.map(
    (row) =>
      EVENT_COMMENT.exec(row)?.[1]
        .split('@')
        .map((name) => name.trim())
        .filter(Boolean) ?? [],
  );
  const code = rows.map((row) => row.replace(EVENT_COMMENT, '').trimEnd());
  const source = code.join('\n');
  const tokens = language === 'python' ? highlightPython(source) : code.map(highlightPseudo);

  let hiddenIndent = Infinity;
  const lines = code.flatMap((row, index): ListingLine[] => {
    const indent = row === '' ? Infinity : row.search(/\S/);
    if (indent > hiddenIndent) return [];
    hiddenIndent = events[index].includes('hidden') ? indent : Infinity;
    return hiddenIndent === Infinity ? [{ tokens: tokens[index], events: events[index] }] : [];
  });
  while (lines.at(-1)?.tokens.length === 0) lines.pop();
  return { lines, source: `${source}\n` };
}

/** The tokens of each line. */
export function highlightPython(source: string): Tokens[] {
  const lines: Tokens[] = [[]];
  highlightCode(
    source,
    parser.parse(source),
    PYTHON_STYLES,
    (text, style) => lines[lines.length - 1].push(style ? [text, style as TokenStyle] : [text]),
    () => lines.push([]),
  );
  return lines;
}

function highlightPseudo(row: string): Tokens {
  const pieces = row
    .split(PSEUDO_KEYWORD)
    .map((text, index): Tokens[number] => (index % 2 ? [text, 'keyword'] : [text]));
  return pieces.filter(([text]) => text !== '');
}
