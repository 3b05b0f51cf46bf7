import { formatNumber, unbreakable } from '../core/french.ts';
import type { Graph } from '../core/graph.ts';

/** Pieces rather than markup, so that a label is never read as HTML. */
export type Sentence = (string | { name: string })[];

/** What a sentence needs in order to agree with « sommet » or « case ». */
export interface Words {
  name(vertex: number): { name: string };
  noun: string;
  /** The feminine ending, or nothing. */
  e: string;
  il: string;
  le: string;
}

export function wordsFor(graph: Graph): Words {
  const agreement = graph.noun === 'case' ? { e: 'e', il: 'elle', le: 'la' } : { e: '', il: 'il', le: 'le' };
  return { name: (vertex) => ({ name: graph.label(vertex) }), noun: graph.noun, ...agreement };
}

type Piece = string | number | { name: string } | Sentence;

/** A template tag that writes numbers and spaces the French way. */
export function say(texts: TemplateStringsArray, ...pieces: Piece[]): Sentence {
  return texts.flatMap((text, index) => {
    const piece = pieces[index] ?? [];
    return [unbreakable(text), typeof piece === 'number' ? formatNumber(piece) : piece].flat();
  });
}

export function plainText(sentence: Sentence): string {
  return sentence.map((piece) => (typeof piece === 'string' ? piece : piece.name)).join('');
}
