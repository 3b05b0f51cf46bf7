// Values given vertex by vertex: `A: 4, B: 0`, or the same as a Python dictionary.
import { frameFor } from '../core/frame.ts';
import { quote } from '../core/french.ts';
import { InputError } from '../core/input-error.ts';
import type { Point } from '../core/input.ts';
import { gapBetween } from './layout/flaws.ts';
import { fitted, sceneOf, type Drawable } from './layout/scene.ts';
import { findVertex, QUOTED, unquote } from './names.ts';
import { amending, excerpt, lineAt, parseNumber, tidy } from './text.ts';

const NUMBER = String.raw`[-−+]?\d+(?:[.,]\d+)?(?:e[-+]?\d+)?`;
const PAIR = String.raw`[(\[]? *(${NUMBER})(px)?(?: *[;,] *| +)(${NUMBER})(px)? *[)\]]?`;
const LARGEST = 1e12;

/** For each vertex that is named, what the groups of `value` captured. */
function entriesOf(written: string, labels: string[], value: string, example: string): Map<number, string[]> {
  const text = tidy(written).replace(/^(\s*)(?:\w+ *= *)?\{([^]*)\}\s*$/, '$1$2');
  const name = String.raw`(${QUOTED})|([^:=,;\n]{1,80}?)`;
  const entry = new RegExp(String.raw`(?:${name}) *(?:[:=]|(?=\()) *${value}(?= *(?:[,;\n]|$))`, 'uy');
  const gap = /[\s,;]*/y;
  const entries = new Map<number, string[]>();
  for (; gap.test(text) && gap.lastIndex < text.length; gap.lastIndex = entry.lastIndex) {
    const at = (entry.lastIndex = gap.lastIndex);
    const line = lineAt(text, at);
    const match = entry.exec(text);
    if (!match) {
      const found = `${excerpt(text.slice(at).split('\n')[0])} ne se lit pas comme un sommet suivi de sa valeur.`;
      throw new InputError({ found, expected: `par exemple ${quote(example)}.`, line });
    }
    const vertex = amending(
      () => findVertex(labels, match[1] ? unquote(match[1]) : match[2].trim()),
      () => ({ line }),
    );
    if (entries.has(vertex)) {
      throw new InputError({ found: `Le sommet ${quote(labels[vertex])} est cité deux fois.`, line });
    }
    entries.set(vertex, match.slice(3));
  }
  return entries;
}

function numberOf(text: string): number {
  const number = parseNumber(text) ?? Infinity;
  if (Math.abs(number) > LARGEST)
    throw new InputError({ found: `Le nombre ${excerpt(text)} est trop grand.` });
  return number;
}

/** A vertex that is not named gets 0. */
export function parseEstimates(text: string, labels: string[]): number[] {
  const entries = entriesOf(text, labels, `(${NUMBER})`, 'A: 4, B: 0');
  return labels.map((_, vertex) => numberOf(entries.get(vertex)?.[0] ?? '0'));
}

/** Coordinates in any unit are scaled to fill the frame; those marked `px` are drawing units, and are kept. */
export function parsePositions(text: string, graph: Drawable): Point[] {
  const { labels } = graph;
  const entries = entriesOf(text, labels, PAIR, 'A: 0 0, B: 2 1');
  const points = labels.map((label, vertex) => {
    const entry = entries.get(vertex);
    if (entry) return { x: numberOf(entry[0]), y: numberOf(entry[2]) };
    throw new InputError({
      found: `Il manque la position de ${quote(label)}.`,
      fix: 'Placez tous les sommets.',
    });
  });
  const units = [...entries.values()].flatMap((entry) => [entry[1], entry[3]]);
  if (units.some(Boolean)) {
    const { width, height } = frameFor(labels);
    if (units.every(Boolean) && points.every(({ x, y }) => x >= 0 && x <= width && y >= 0 && y <= height))
      return points;
    throw new InputError({
      found: `Des positions en px doivent toutes l’être, et tenir dans le cadre de ${width} × ${height}.`,
      fix: `Retirez les ${quote('px')}\u00a0: le dessin sera mis à l’échelle.`,
    });
  }
  const scene = sceneOf(graph);
  const placed = fitted(scene, points, 1, LARGEST);
  labels.forEach((label, vertex) => {
    const other = placed.findIndex((_, u) => u < vertex && gapBetween(scene, placed, u, vertex) < 0);
    if (other < 0) return;
    const found = `Les sommets ${quote(labels[other])} et ${quote(label)} se chevauchent dans le dessin.`;
    throw new InputError({ found, fix: 'Écartez-les.' });
  });
  return placed;
}
