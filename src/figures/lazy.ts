export interface Lazy<T> {
  load(): Promise<T>;
  /** Only once `load` has settled. */
  readonly value: T;
}

/** A module that is downloaded when first needed, then read without waiting, as hydration requires. */
export function lazy<T>(importModule: () => Promise<{ default: T }>): Lazy<T> {
  let value: T | undefined;
  return {
    load: async () => (value ??= (await importModule()).default),
    get value() {
      if (value === undefined) throw new Error('This part of the figure is not loaded.');
      return value;
    },
  };
}
