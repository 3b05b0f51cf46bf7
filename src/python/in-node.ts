import { runInNewContext } from 'node:vm';
import { InputError } from '../core/input-error.ts';
import { install, INTERPRETER_OPTIONS } from './install.ts';
import { OUT_OF_TIME, TIME_LIMIT_MS } from './limits.ts';
import type { Execute } from './protocol.ts';
import { PYODIDE_PATH } from './pyodide-path.ts';

let interpreter: Promise<Execute> | undefined;

/** Lends an interpreter in this process, for the build. Python starts on first use. */
export async function withPython<T>(work: (execute: Execute) => T): Promise<T> {
  const current = (interpreter ??= import('pyodide').then(async ({ loadPyodide }) =>
    install(await loadPyodide({ indexURL: PYODIDE_PATH, ...INTERPRETER_OPTIONS })),
  ));
  const execute = await current;
  // Another figure may have killed this interpreter while we waited.
  if (current !== interpreter) return withPython(work);
  try {
    return runInNewContext('work(execute)', { work, execute }, { timeout: TIME_LIMIT_MS });
  } catch (error) {
    if ((error as { code?: string }).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    interpreter = undefined;
    throw new InputError({ found: OUT_OF_TIME });
  }
}
