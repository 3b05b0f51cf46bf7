export type TokenStyle = 'keyword' | 'string' | 'number' | 'comment';

export interface ListingLine {
  /** Pieces of text, each with its style when it has one. */
  tokens: [text: string, style?: TokenStyle][];
  /** The events during which this line is highlighted. */
  events: string[];
}

export interface Listing {
  lines: ListingLine[];
  /** The whole program, hidden blocks included, without the event comments. */
  source: string;
}

export type Language = 'python' | 'pseudo';
