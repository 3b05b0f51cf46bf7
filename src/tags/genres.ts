/** What a `<Theoreme>` may call itself instead. All share the theorems' count. */
export const statementGenres = ['lemme', 'proposition', 'propriété', 'corollaire', 'invariant'] as const;
