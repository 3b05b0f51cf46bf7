import { formatNumber, quote } from '../../core/french.ts';
import { InputError } from '../../core/input-error.ts';
import { MAX_VERTICES, MAX_WEIGHT } from '../../core/input.ts';
import { excerpt } from '../text.ts';

export const MAX_NAME_LENGTH = 40;

export interface Link {
  from: string;
  to: string;
  weight?: number;
  line: number;
  /** Goes both ways even in a directed graph. */
  mutual?: boolean;
}

export function tooManyVertices(line?: number): InputError {
  return new InputError({
    found: `Le graphe a plus de ${MAX_VERTICES} sommets.`,
    expected: `au plus ${MAX_VERTICES} sommets, pour que le dessin reste lisible.`,
    fix: 'Gardez-en une partie, ou utilisez une grille.',
    line,
  });
}

/** A graph as it is written, whatever the notation. */
export class Draft {
  /** In order of appearance. */
  readonly names = new Set<string>();
  readonly links: Link[] = [];
  /** What the notation says of direction: an adjacency structure is directed unless it is symmetric. */
  direction: 'directed' | 'undirected' | 'by-symmetry' = 'undirected';
  /** Vertices whose neighbours keep their written order. */
  readonly ordered = new Set<string>();

  addVertex(name: string, line: number): void {
    if (this.names.has(name)) return;
    if (name === '' || name.length > MAX_NAME_LENGTH || /[\p{Cc}\ufffd]/u.test(name)) {
      throw new InputError({
        found: `${excerpt(name.replace(/\p{Cc}/gu, '·'))} ne peut pas nommer un sommet.`,
        expected: `un nom de 1 à ${MAX_NAME_LENGTH} caractères lisibles, sans tabulation.`,
        line,
      });
    }
    if (this.names.add(name).size > MAX_VERTICES) throw tooManyVertices(line);
  }

  addLink(link: Link): void {
    this.addVertex(link.from, link.line);
    this.addVertex(link.to, link.line);
    if (Math.abs(link.weight ?? 0) > MAX_WEIGHT) {
      throw new InputError({
        found: `Le poids de ${quote(link.from)} à ${quote(link.to)} est trop grand.`,
        expected: `au plus ${formatNumber(MAX_WEIGHT)} en valeur absolue.`,
        line: link.line,
      });
    }
    this.links.push(link);
  }
}
