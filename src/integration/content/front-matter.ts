import { isMap, isScalar, LineCounter, parseDocument } from 'yaml';
import { quote } from '../../core/french.ts';
import type { Complaint } from '../../core/input-error.ts';
import { lineAt } from '../../notation/text.ts';
import { readSetting, type FrontMatter } from './settings.ts';

export interface LessonSource {
  settings: FrontMatter;
  body: string;
  complaints: Complaint[];
  /** The block is not YAML at all, so no setting was read. */
  malformed?: true;
}

const OPENING = /^\s*(---|\+\+\+)[ \t]*\r?\n/;
const BLOCK = /^(\s*---[ \t]*\r?\n(?:[^]*?\n)??)---[ \t]*(?:\r?\n|$)/;
/** Below a comment or a title it would be read as text, and a draft would be published. */
const LATE_BLOCK =
  /^---[ \t]*\n(?:.+\n){0,20}?(?:brouillon|draft|corrections|title|titre) *:.*\n(?:.*\n){0,20}?---[ \t]*$/im;
/** With mistyped fences or none, these would be published as text, along with what they were to hide. */
const UNFENCED = /^((brouillon|draft)\s?: *(true|oui)|corrections\s?: *(false|non)) *$/i;
const EXPECTED = `entre deux lignes ${quote('---')}, des lignes ${quote('nom: valeur')}, chaque nom une seule fois.`;

function malformed(line: number, found: string, fix: string): LessonSource {
  return { settings: {}, body: '', complaints: [{ line, found, expected: EXPECTED, fix }], malformed: true };
}

function readBlock(block: string, body: string): LessonSource {
  const lineCounter = new LineCounter();
  const { contents, errors } = parseDocument(block, { lineCounter });
  const lineAt = (offset: number): number =>
    lineCounter.linePos(Math.min(offset, block.trimEnd().length - 1)).line;
  const textAt = (line: number): string => quote(block.split('\n')[line - 1].trim());
  const isEmpty = !contents || (isScalar(contents) && contents.value === null);
  const fault = errors[0]?.pos[0] ?? (isEmpty || isMap(contents) ? undefined : contents.range[0]);
  if (fault !== undefined) {
    const fix = `Mettez une espace après ${quote(':')}, et entre guillemets une valeur qui contient ${quote(':')} ou commence par un signe : title: "A* : le coût".`;
    return malformed(lineAt(fault), `L’en-tête est illisible à partir de ${textAt(lineAt(fault))}.`, fix);
  }
  const lesson: LessonSource = { settings: {}, body, complaints: [] };
  for (const { key, value } of isMap(contents) ? contents.items : []) {
    const isCut = /^[ \t]*#/.test(block.slice(value?.range[1] ?? Infinity));
    const complaint = readSetting(lesson.settings, String(key), value, isCut);
    if (complaint) lesson.complaints.push({ ...complaint, line: lineAt(key.range[0]) });
  }
  return lesson;
}

function strayHeader(source: string): LessonSource | undefined {
  const prose = source.slice(0, source.search(/```|~~~|$/));
  const late = LATE_BLOCK.exec(prose);
  if (late) {
    const fix = 'Placez-le tout en haut, même avant un commentaire.';
    return malformed(lineAt(source, late.index), 'Cet en-tête n’est pas au début du fichier.', fix);
  }
  const line = 1 + prose.split('\n', 10).findIndex((text) => UNFENCED.test(text));
  const fix = `Écrivez trois tirets, ${quote('---')}, sur la première ligne du fichier et sous le dernier réglage.`;
  return line > 0 ? malformed(line, 'Ce réglage n’est pas dans un en-tête.', fix) : undefined;
}

export function readFrontMatter(file: string): LessonSource {
  const source = file.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  const block = BLOCK.exec(source);
  if (block) return readBlock(block[1], source.slice(block[0].length));
  const fence = OPENING.exec(source)?.[1];
  if (!fence) return strayHeader(source) ?? { settings: {}, body: source, complaints: [] };
  return fence === '---'
    ? malformed(
        1,
        'L’en-tête n’est pas refermé.',
        `Ajoutez une ligne ${quote('---')} après le dernier réglage.`,
      )
    : malformed(1, 'L’en-tête est écrit en TOML.', 'Remplacez +++ par ---, et = par deux-points.');
}
