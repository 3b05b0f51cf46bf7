export interface Origin {
  /** The lesson's absolute path. */
  file: string;
  line: number;
}

export interface FencedBlock {
  text: string;
  language?: string;
  /** The lesson line that holds the block's first line of text. */
  line: number;
}

/** One use of a tag in a lesson. The Markdown plugin hands it to the tag as its `call` property. */
export interface TagCall {
  tag: string;
  origin: Origin;
  /** As the author spelled them; a bare attribute is `true`, an expression is its value. */
  attributes: Record<string, unknown>;
  /** The line of each attribute. */
  lines: Record<string, number>;
  /** The fenced blocks inside a figure's tag. */
  blocks: FencedBlock[];
  /** The figure that `source` or `de` names, wherever it stands in the lesson. */
  referent?: TagCall;
  /** The rank of a numbered block among those of its kind in the lesson, from 1. */
  number?: number;
}

export interface TagProps {
  call: TagCall;
}
