import pyodide from 'pyodide/package.json' with { type: 'json' };

/** Under the site's base. The version in its name lets browsers keep its files for good. */
export const PYODIDE_FOLDER = `pyodide-${pyodide.version}/`;

/** The two that make up most of the download. */
export const LARGE_FILES = ['pyodide.asm.wasm', 'python_stdlib.zip'];
export const PYODIDE_FILES = [...LARGE_FILES, 'pyodide.mjs', 'pyodide.asm.mjs', 'pyodide-lock.json'];

/** Their size once unpacked, for the progress bar: a compressed response does not tell it. */
export const LARGE_BYTES = 12_100_000;
