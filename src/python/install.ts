import type { PyodideAPI } from 'pyodide';
import type { Execute, Observation } from './protocol.ts';

const SOURCES = import.meta.glob<string>('./ariane/*.py', { query: '?raw', import: 'default', eager: true });
const FOLDER = '/home/pyodide/';

/** Without a fixed hash seed, a set of names would be read in another order at each build and on each visit. */
export const INTERPRETER_OPTIONS = { jsglobals: {}, env: { PYTHONHASHSEED: '0' } };

/** Loads the tracer into an interpreter, and gives the function that runs jobs there. */
export function install(pyodide: PyodideAPI): Execute {
  pyodide.FS.mkdirTree(`${FOLDER}ariane`);
  for (const [path, source] of Object.entries(SOURCES)) pyodide.FS.writeFile(FOLDER + path, source);
  const execute: (job: string) => string = pyodide.runPython('from ariane.job import execute; execute');
  return (job) => JSON.parse(execute(JSON.stringify(job))) as Observation[];
}
