// Apart from limits.ts, whose messages would otherwise join the script that every lesson loads.
export const MAX_TRACED_CELLS = 2500;
