import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { fold } from '../../core/french.ts';

export const tagsFolder = fileURLToPath(new URL('../../tags/', import.meta.url));

/** Tags whose content is fenced blocks, handed over as text. */
export const figureTags = new Set([
  'Graphe',
  'Parcours',
  'Labyrinthe',
  'Grille',
  'Comparaison',
  'Python',
  'Laboratoire',
]);

/** Tags that stand within a sentence. */
export const inlineTags = new Set(['Etat', 'Resultat']);

export const numberedTags = new Set(['Definition', 'Theoreme', 'Exercice']);

export const teachingBlocks = new Set([
  ...numberedTags,
  'Preuve',
  'Remarque',
  'Correction',
  'Exemple',
  'Qcm',
]);

export function listTags(): string[] {
  return readdirSync(tagsFolder)
    .filter((name) => name.endsWith('.astro'))
    .map((name) => name.slice(0, -'.astro'.length));
}

/** A tag may be typed in any case and with any accents. */
export function tagTyped(typed: string, tags: string[]): string | undefined {
  return tags.find((name) => fold(name) === fold(typed));
}
