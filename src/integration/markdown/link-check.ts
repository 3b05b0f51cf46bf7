import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unescape } from 'node:querystring';
import { quote } from '../../core/french.ts';
import type { Complaint } from '../../core/input-error.ts';
import { didYouMean } from '../../core/suggest.ts';
import type { Link, Problem } from '../../tags/problems.ts';
import { filesIn } from '../files-in.ts';

/** A built site's files, by each address that serves them, base included. */
function listAddresses(folder: string, base: string): Map<string, string> {
  const addresses = new Map<string, string>();
  for (const path of filesIn(folder)) {
    const file = join(folder, path);
    const address = (base + path).normalize();
    addresses.set(address, file).set(address.replace(/(?<=\/)index\.html$|\.html$/, ''), file);
  }
  return addresses;
}

/** Checks the links of lessons against the built site, where every page and anchor is known. */
export function checkLinks(links: Link[], folder: string, base: string): Problem[] {
  const addresses = listAddresses(folder, base);
  const pages = [...addresses.keys()]
    .filter((path) => path.endsWith('/'))
    .map((path) => path.slice(base.length - 1));
  const anchorsByFile = new Map<string, Set<string>>();

  function anchorsOf(file: string): Set<string> {
    if (!anchorsByFile.has(file)) {
      const ids = readFileSync(file, 'utf8').matchAll(/<(?:a\s[^<>]*?\bname|[a-z][^<>]*?\sid)="([^"]*)"/g);
      anchorsByFile.set(file, new Set([...ids].map(([, id]) => id)));
    }
    return anchorsByFile.get(file)!;
  }

  function check({ typed, href, page }: Link): Complaint | undefined {
    const url = URL.parse(href, new URL(page.replace(/(?<!\/|\.html)$/, '/'), 'file://').href);
    const path = unescape(url?.pathname ?? href);
    const file = addresses.get(path) ?? addresses.get(`${path}/`);
    if (!url || !file) {
      const [name] = /[^/]*(?=\/?$)/.exec(path)!;
      return {
        found: `Le lien ${quote(typed)} ne mène nulle part.`,
        expected:
          'une page publiée (/parcours/), un fichier du cours (./2-parcours.mdx) ou une adresse en https://.',
        fix: didYouMean(path.slice(base.length - 1), pages) ?? didYouMean(`/${name}/`, pages),
      };
    }
    const anchor = unescape(url.hash.slice(1));
    if (/^(top)?$/.test(anchor) || !file.endsWith('.html') || anchorsOf(file).has(anchor)) return undefined;
    return {
      found: `Le lien ${quote(typed)} vise une ancre qui n’existe pas dans cette page.`,
      expected:
        'un titre en minuscules, avec des tirets pour espaces, ou l’identifiant d’un encadré. Celui d’une figure n’est pas une ancre.',
      fix: didYouMean(
        `#${anchor}`,
        [...anchorsOf(file)].map((id) => `#${id}`),
      ),
    };
  }

  return links.flatMap((link) => {
    const complaint = check(link);
    return complaint ? [{ ...complaint, file: link.file, line: link.line }] : [];
  });
}
