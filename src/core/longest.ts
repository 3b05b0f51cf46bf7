/** The length of the longest text, or 0 when there is none. */
export const longestOf = (texts: string[]): number => Math.max(0, ...texts.map(({ length }) => length));
