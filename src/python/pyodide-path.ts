import { createRequire } from 'node:module';
import { dirname } from 'node:path';

/** Pyodide would work this out from a stack trace, which the development server's source maps mislead. */
export const PYODIDE_PATH = dirname(createRequire(import.meta.url).resolve('pyodide/package.json'));
