export interface Complaint {
  /** What is wrong, as a French sentence that quotes what was found. */
  found: string;
  expected?: string;
  fix?: string;
  /** The line within the text being read, from 1. */
  line?: number;
}

/** A fault in what an author or a reader supplied. Any other exception is a bug in Ariane. */
export class InputError extends Error {
  override readonly name = 'InputError';
  readonly complaint: Complaint;

  constructor(complaint: Complaint) {
    const { found, expected, fix } = complaint;
    super([found, expected && `Attendu\u00a0: ${expected}`, fix].filter(Boolean).join(' '));
    this.complaint = complaint;
  }
}

/** By name, because the command, the build and workers each load their own copy of the class. */
export function isInputError(error: unknown): error is InputError {
  return error instanceof Error && error.name === 'InputError';
}
