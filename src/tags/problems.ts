import { quote } from '../core/french.ts';
import { isInputError, type Complaint } from '../core/input-error.ts';
import type { Origin, TagCall } from './tag-call.ts';

export type Problem = Complaint & Origin;

/** A link within the site, as found on a rendered page. */
export interface Link extends Origin {
  typed: string;
  href: string;
  /** The path of the page that holds the link, base included. */
  page: string;
}

export interface Findings {
  problems: Problem[];
  links: Link[];
}

// Pages and the integration each load their own copy of this module.
const shared = globalThis as { arianeFindings?: Findings };
const problemsByCall = new WeakMap<TagCall, Problem[]>();

function findings(): Findings {
  return (shared.arianeFindings ??= { problems: [], links: [] });
}

export function recordProblem(problem: Problem): void {
  findings().problems.push(problem);
}

export function recordLink(link: Link): void {
  findings().links.push(link);
}

/** Everything recorded since the last call. */
export function takeFindings(): Findings {
  const taken = findings();
  delete shared.arianeFindings;
  return taken;
}

/** Runs a tag's work. An author's mistake is recorded and gives `undefined`, so that the build goes on. */
export async function attempt<T>(call: TagCall, work: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    if (!isInputError(error)) throw error;
    const { complaint } = error;
    const problem = { ...complaint, file: call.origin.file, line: complaint.line ?? call.origin.line };
    recordProblem(problem);
    problemsByCall.set(call, [...problemsOf(call), problem]);
    return undefined;
  }
}

export function problemsOf(call: TagCall): Problem[] {
  return problemsByCall.get(call) ?? [];
}

function explain(code: string, error: unknown): Complaint {
  const name = error instanceof ReferenceError && /^(\S+) is not defined/.exec(error.message)?.[1];
  if (name) {
    return {
      found: `Le nom ${quote(name)}, dans ${quote(code)}, n’est pas défini.`,
      fix: `Un texte s’écrit entre guillemets\u00a0; une variable se définit par export const ${name} = ….`,
    };
  }
  return {
    found: `Le calcul de ${quote(code)} a échoué\u00a0; JavaScript signale ${quote(String(error))}.`,
    fix: 'Corrigez cette expression, ou la définition qu’elle utilise.',
  };
}

/** An exception while a lesson, or a component that it imports, is loaded or rendered. */
export function explainCrash(error: unknown, component?: string): Complaint {
  if (process.env.ARIANE_DEBUG) throw error;
  const culprit = component ? `Le composant <${component}>` : 'Le JavaScript de cette leçon';
  return {
    found: `${culprit} a échoué\u00a0; JavaScript signale ${quote(String(error).split('\n', 1)[0])}.`,
    fix: /\b(window|document|navigator) is not defined/.test(String(error))
      ? 'Ce code s’exécute aussi à la construction, sans navigateur\u00a0: placez-le dans onMount.'
      : 'Vérifiez son code, et celui des fichiers importés.',
  };
}

/** Runs a lesson's own JavaScript. An exception joins `problems` and gives `undefined`. */
export function evaluate(problems: Problem[], origin: Origin, code: string, run: () => unknown): unknown {
  try {
    return run();
  } catch (error) {
    problems.push({ ...origin, ...explain(code, error) });
    return undefined;
  }
}

/** Like `evaluate`, for an expression in prose, where a missing value would silently leave a gap. */
export function display(problems: Problem[], origin: Origin, code: string, run: () => unknown): unknown {
  return evaluate(problems, origin, code, () => {
    const value = run();
    const isRecord = typeof value === 'object' && value?.constructor === Object && !('astro:jsx' in value);
    if (value !== undefined && !Number.isNaN(value) && !isRecord) return value;
    problems.push({
      ...origin,
      found: `L’expression ${quote(code)} n’a pas de valeur à afficher.`,
      fix: 'Vérifiez ses noms\u00a0; pour afficher des accolades, écrivez \\{ et \\}.',
    });
    return '';
  });
}
