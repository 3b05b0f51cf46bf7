import { realpathSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { quote } from '../core/french.ts';
import { InputError } from '../core/input-error.ts';
import { isFolder } from '../integration/files-in.ts';

export const DEV_PORT = 4321;
/** Another origin, so that a previewed site's service worker never answers for the dev server. */
export const PREVIEW_PORT = 4173;

export interface ServerOptions {
  port?: number;
  host?: boolean;
}

export function readBase(text: string): string {
  const segments = text.split('/').filter(Boolean);
  if (segments.some((segment) => !/^(?!\.\.?$)[\w.~-]+$/.test(segment))) {
    throw new InputError({
      found: `${quote(text)} n’est pas un chemin valable pour --base.`,
      expected: `un chemin sans accent ni espace, comme ${quote('/cours/')}.`,
      fix: text.includes('://') ? 'Une adresse complète se donne avec --site.' : undefined,
    });
  }
  return ['', ...segments, ''].join('/');
}

export function readSite(text: string): URL {
  const url = URL.parse(text);
  if (url && /^https?:$/.test(url.protocol)) return url;
  throw new InputError({
    found: `${quote(text)} n’est pas une adresse valable pour --site.`,
    expected: `une adresse complète, comme ${quote('https://example.org/cours/')}.`,
  });
}

export function readPort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) < 2 ** 16) return Number(text);
  throw new InputError({ found: `${quote(text)} n’est pas un port.`, expected: 'un entier de 0 à 65535.' });
}

/** Node, Vite and Astro turn paths into URLs, patterns and code, where these signs mean something else. */
export function checkPath(path: string): string {
  for (const name of path.split(sep)) {
    const sign = /[?#%*"\\]/.exec(name)?.[0];
    if (!sign) continue;
    throw new InputError({
      found: `Ariane ne peut pas travailler dans ${quote(path)}, dont le chemin contient ${quote(sign)}.`,
      fix: `Retirez ce signe du nom du dossier ${quote(name)}, ou choisissez un autre emplacement.`,
    });
  }
  return path;
}

/** The real path of a folder that holds content/. */
export function readCourseFolder(text: string): string {
  const folder = resolve(text);
  if (isFolder(folder) && isFolder(join(folder, 'content'))) return checkPath(realpathSync(folder));
  throw new InputError({
    found: isFolder(folder)
      ? `${quote(folder)} ne contient pas de dossier content/.`
      : `Le dossier ${quote(folder)} n’existe pas.`,
    expected: 'le dossier d’un cours, dont les leçons sont dans content/.',
    fix:
      basename(folder) === 'content'
        ? `Indiquez le dossier parent, ${quote(dirname(folder))}.`
        : `Pour créer un cours, écrivez ${quote('ariane new mon-cours')}.`,
  });
}
