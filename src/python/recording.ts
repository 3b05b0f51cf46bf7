// A run of Python code, ready to show. It is JSON: the build writes it into the page, and the worker sends it.
import type { Result } from '../algorithms/algorithm.ts';
import type { Sentence } from '../algorithms/sentence.ts';
import type { FormName } from './forms.ts';
import type { Piece } from './values.ts';

export interface Frame {
  /** From 1; 0 when no line is running. */
  line: number;
  /** How many calls are in progress. */
  depth: number;
  sentence: Sentence;
  /** The call that begins here. */
  call?: Piece[];
  /** A name alone is a variable that left the view. */
  changes?: [name: string, value?: Piece[]][];
  reads?: [vertex: number, neighbour: number][];
  printed?: string;
}

export interface Mishap {
  /** 0 when no line of the code is to blame. */
  line: number;
  text: string;
  /** Python's own words. */
  original?: string;
}

export interface Recording {
  form: FormName;
  /** Completes « G est … ». */
  formTitle: string;
  /** False when the current vertex could not be told. */
  explores: boolean;
  /** One per line run, and a last one for the result. */
  frames: Frame[];
  result: Result;
  mishap?: Mishap;
}
