import { fileURLToPath } from 'node:url';

/** The absolute path of one of Ariane's own files, wherever the package is installed. */
export function packagePath(path: string): string {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}
