import { existsSync, realpathSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { quote } from '../../core/french.ts';
import type { Complaint } from '../../core/input-error.ts';
import { pagesOf, type Entry, type Page } from '../../site/course.ts';
import type { Problem } from '../../tags/problems.ts';

const RESERVED_SLUGS = ['404', 'pagefind'];
const RENAME =
  'Renommez le fichier : le numéro, les accents et les majuscules ne comptent pas dans l’adresse.';

/** Pages that cannot have the address that their file's name gives them. */
export function addressProblems(home: Entry, content: string): Problem[] {
  const owners = new Map<string, string>();

  function check({ slug, file }: Page): Complaint | undefined {
    const address = quote(slug ? `/${slug}/` : '/');
    const owner = owners.get(slug);
    if (owner) {
      return {
        found: `L’adresse ${address} est déjà celle de ${quote(relative(content, owner))}.`,
        fix: RENAME,
      };
    }
    owners.set(slug, file);
    if (RESERVED_SLUGS.includes(slug)) return { found: `L’adresse ${address} est réservée.`, fix: RENAME };
    const rival = join(content, '../public', slug, 'index.html');
    if (existsSync(rival)) {
      return {
        found: `Le fichier ${quote(relative(dirname(content), rival))} prendrait la place de cette page.`,
        fix: 'Renommez l’un des deux.',
      };
    }
    // Vite knows a file by its real path, where it would no longer be compiled as a lesson.
    if (realpathSync(file) !== file) {
      return {
        found: `Un lien symbolique mène de cette leçon à ${quote(realpathSync(file))}.`,
        fix: 'Remplacez ce lien par le fichier ou le dossier lui-même.',
      };
    }
    // Vite reads what follows these signs as a query or an anchor.
    const sign = /[?#]/.exec(relative(content, file))?.[0];
    if (!sign) return undefined;
    return {
      found: `Le nom du fichier ou de son dossier contient ${quote(sign)}.`,
      fix: 'Retirez ce signe du nom ; le titre de la leçon, lui, peut le garder.',
    };
  }

  return pagesOf([home]).flatMap((page) => {
    const complaint = check(page);
    return complaint ? [{ ...complaint, file: page.file, line: 1 }] : [];
  });
}
