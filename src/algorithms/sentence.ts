import { formatNumber, unbreakable } from '../core/french.ts';
import type { Graph } from '../core/graph.ts';
import { remembered } from '../core/remembered.ts';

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

/** What « de », « à » and « que » become before a name that begins so: « du Mans », « d’Angers ». */
const JOINS: [start: RegExp, words: Record<string, string>][] = [
  [/^Le /, { de: 'du ', à: 'au ' }],
  [/^Les /, { de: 'des ', à: 'aux ' }],
  // A lone letter is a symbol, and « de A » stays.
  [/^(?=[AEÉÈIÎOŒUaeéiîou]\p{Ll})/u, { de: 'd’', que: 'qu’' }],
];

function joinNames(sentence: Sentence): Sentence {
  sentence.forEach((piece, index) => {
    const before = sentence[index - 1];
    if (typeof piece === 'string' || typeof before !== 'string') return;
    const [start, words] = JOINS.find(([pattern]) => pattern.test(piece.name)) ?? [];
    if (!start) return;
    sentence[index - 1] = before.replace(/(?<![^\s’])(de|à|que) $/, (typed, word: string) => {
      if (!words?.[word]) return typed;
      sentence[index] = { name: piece.name.replace(start, '') };
      return words[word];
    });
  });
  return sentence;
}

/** Texts that follow one another become one, since each piece costs a figure several nodes at each step. */
function append(sentence: Sentence, piece: Piece): void {
  if (Array.isArray(piece)) for (const each of piece) append(sentence, each);
  else if (typeof piece === 'number') append(sentence, formatNumber(piece));
  else if (typeof piece === 'string' && typeof sentence.at(-1) === 'string')
    sentence[sentence.length - 1] += piece;
  else sentence.push(piece);
}

const spaced = remembered((texts: TemplateStringsArray) => texts.map(unbreakable));

/** A template tag that writes numbers, spaces and names the French way. */
export function say(texts: TemplateStringsArray, ...pieces: Piece[]): Sentence {
  const sentence: Sentence = [];
  spaced(texts).forEach((text, index) => {
    append(sentence, text);
    append(sentence, pieces[index] ?? '');
  });
  return joinNames(sentence);
}

export function plainText(sentence: Sentence): string {
  return sentence.map((piece) => (typeof piece === 'string' ? piece : piece.name)).join('');
}
