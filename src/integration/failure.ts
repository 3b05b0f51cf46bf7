import { basename, resolve } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { quote } from '../core/french.ts';
import { isInputError } from '../core/input-error.ts';
import { lessonFile } from './markdown/vite-plugins.ts';

/** What Node, Vite and Astro add to their errors. */
interface ToolError extends Error {
  code?: string;
  path?: string;
  id?: string;
  loc?: { file?: string; line?: number };
  errors?: unknown[];
}

const SYSTEM_FAULTS: Record<string, string> = {
  EACCES: 'l’accès est refusé',
  EPERM: 'l’accès est refusé',
  EROFS: 'le disque est en lecture seule',
  ENOSPC: 'le disque est plein',
  ENOENT: 'ce fichier n’existe pas',
  ENOTDIR: 'une partie de ce chemin n’est pas un dossier',
  ELOOP: 'des liens symboliques forment une boucle',
};

/** Bundlers wrap the error that matters in their own. */
function rootCauses(error: unknown): unknown[] {
  if (!(error instanceof Error) || isInputError(error)) return [error];
  const { errors, cause } = error as ToolError;
  if (errors?.length) return errors.flatMap(rootCauses);
  const inputErrors = rootCauses(cause).filter(isInputError);
  return inputErrors.length > 0 ? inputErrors : [error];
}

const SYNTAX_FAULT =
  /\[PARSE_ERROR\]|invalid JS syntax|svelte\.dev\/e\/(js_parse_error|expected_|unexpected_|\w+_unclosed)/;
const MISSING_EXPORT = /"(.+?)" is not exported by "(.+?)"/;

/** The faults of an author's own script that the bundler finds, and words in English. */
function scriptFault(detail: string): string | undefined {
  const [, name, source] = MISSING_EXPORT.exec(detail) ?? [];
  if (name === 'default')
    return `${quote(basename(source))} n’a pas d’export par défaut.\n  Mettez entre accolades le nom à importer.`;
  if (name)
    return `${quote(basename(source))} n’exporte pas ${quote(name)}.\n  Vérifiez ce nom, et que ${quote('export')} précède sa définition.`;
  if (!SYNTAX_FAULT.test(detail)) return undefined;
  return 'Ce code est mal écrit.\n  Vérifiez ses parenthèses, accolades, guillemets et balises, ici et à la ligne précédente.';
}

function describe(error: unknown): string {
  if (isInputError(error)) return error.message;
  const { message = String(error), code = '', path, id, loc } = Object(error) as Partial<ToolError>;
  if (path && SYSTEM_FAULTS[code]) return `Impossible d’utiliser ${quote(path)} : ${SYSTEM_FAULTS[code]}.`;
  const file = loc?.file ?? id;
  // In a lesson, the bundler counts the lines of the compiled code.
  const line = file?.endsWith('.mdx') ? undefined : loc?.line;
  const place = file ? ` dans ${resolve(file)}${line ? `, ligne ${line}` : ''}` : '';
  const detail = stripVTControlCharacters(message).replace(/\n\s+at .*|\s*Stack backtrace:[^]*/g, '');
  const fault = file && scriptFault(detail);
  if (fault) return `${resolve(lessonFile(file))}${line ? `:${line}` : ''}\n  ${fault}`;
  return `Une erreur est survenue${place}. En voici le détail technique :\n${detail}`;
}

/** Any failure as an author should read it: in French, and without a stack trace. */
export function describeFailure(error: unknown): string {
  return [...new Set(rootCauses(error).map(describe))].join('\n\n');
}
