// What `format` may say when a text has two readings.

export const GRAPH_FORMATS = ['liste', 'matrice', 'aretes'] as const;
export type GraphFormat = (typeof GRAPH_FORMATS)[number];

/** Which digit is a wall in a grid of 0 and 1. */
export const MAP_FORMATS = ['1-mur', '0-mur'] as const;
export type MapFormat = (typeof MAP_FORMATS)[number];

export type Format = GraphFormat | MapFormat;
