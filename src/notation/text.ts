import { quote } from '../core/french.ts';
import { InputError, isInputError, type Complaint } from '../core/input-error.ts';

/** Undoes what editors, word processors and spreadsheets do to a text. Lines keep their numbers. */
export function tidy(text: string): string {
  return text
    .normalize('NFC')
    .replace(/[\ufeff\u200b\u00ad\u2060]/g, '')
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replace(/[\u00a0\u2000-\u200a\u202f]/g, ' ')
    .replace(/[\u2010\u2011]/g, '-')
    .replace(/^"?sep=[,;\t]"?[,;\t]*(?=\n)/i, '');
}

/** Quotes what was found, shortened so that a pasted file never floods a message. */
export function excerpt(text: string): string {
  const shown = text.trim();
  return quote(shown.length > 50 ? `${shown.slice(0, 50)}…` : shown);
}

export function choices(names: readonly string[]): string {
  return `${new Intl.ListFormat('fr', { type: 'disjunction' }).format(names)}.`;
}

/** A finite number with a decimal point or comma, or else undefined. */
export function parseNumber(text: string): number | undefined {
  const plain = text
    .trim()
    .replace(/(?<=\d) (?=\d{3}\b)/g, '')
    .replace(/^[−–]/, '-')
    .replace(',', '.');
  if (!/^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(plain)) return undefined;
  return Number.isFinite(Number(plain)) ? Number(plain) + 0 : undefined;
}

/** Runs a reader, and lets the caller add what it alone knows to a complaint, such as the line. */
export function amending<T>(read: () => T, amend: (complaint: Complaint) => Partial<Complaint>): T {
  try {
    return read();
  } catch (error) {
    if (!isInputError(error)) throw error;
    throw new InputError({ ...error.complaint, ...amend(error.complaint) });
  }
}

/** The largest file that is read for a graph or a map. */
export const MAX_MEGABYTES = 16;

export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new InputError({
      found: 'Le fichier n’est pas un texte en UTF-8.',
      fix: 'Ouvrez-le dans un éditeur de texte et enregistrez-le avec l’encodage UTF-8.',
    });
  }
}

export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split('\n').length;
}
