// What a reader's browser keeps for one course. docs/practice.md describes the format.

const VERSION = 1;

/** What could not be written: it lasts as long as the page. */
const unsaved = new Map<string, string | null>();

/** Courses on one host share their storage, so the key names the course. */
function keyOf(name: string): string {
  const { base = '', course = '' } = document.documentElement.dataset;
  return `ariane:${base}:${course}:${name}`;
}

export function pageSlug(): string {
  return document.documentElement.dataset.page ?? location.pathname;
}

/** Nothing when storage is unavailable, or holds a damaged value or one of another version. */
export function readStored<T>(name: string, isValid: (value: unknown) => value is T): T | undefined {
  const key = keyOf(name);
  try {
    const { version, value } = JSON.parse(
      (unsaved.has(key) ? unsaved.get(key) : localStorage.getItem(key)) ?? '{}',
    );
    return version === VERSION && isValid(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** `undefined` erases. */
export function writeStored(name: string, value: unknown): void {
  const key = keyOf(name);
  const text = value === undefined ? null : JSON.stringify({ version: VERSION, value });
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
}
