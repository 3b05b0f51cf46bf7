export const SERVICE_WORKER = 'hors-ligne.js';

/** The files of one build, by their encoded address under the base. */
export interface Publication {
  /** Saved on the first visit. A file whose name changes with its content needs no revision. */
  precached: { url: string; revision: string | null }[];
  /** Saved when the reader first uses them. */
  onDemand: string[];
}

/** Whether a file's name changes with its content, so that any copy of it is right. */
export function isImmutable(address: string): boolean {
  return /^(_astro\/|pyodide-[\d.]+\/|pagefind\/.*\.pf_\w+$)/.test(address);
}
