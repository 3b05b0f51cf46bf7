import type { Root, RootContent } from 'mdast';
import { quote } from '../../../core/french.ts';
import { LESSON_EXTENSION } from '../../content/file-name.ts';
import { complainOfMissing, decodePath, findFile } from '../files.ts';
import type { Lesson } from '../lesson.ts';
import { descendants, element, lineOf, rewrite, type Attribute } from '../tree.ts';

const external = /^(?:[a-z][a-z\d+.-]*:|\/\/)/i;
const optimisable = /\.(png|jpe?g|webp|avif|gif|tiff?)$/i;

/** Where an address leads once published: a path, or the code that gives a copied file's path. */
function publish(typed: string, line: number, lesson: Lesson): Attribute['value'] {
  if (/^(attachment|file):|^[a-z]:[\\/]/i.test(typed)) {
    lesson.complain(line, {
      found: `${quote(typed)} n’existe que sur votre ordinateur ou dans un carnet Jupyter.`,
      fix: 'Enregistrez ce fichier à côté de la leçon, et écrivez ./ devant son nom.',
    });
  }
  if (typed === '' || external.test(typed)) return typed;
  const { base, urlOf } = lesson.course;
  const [, encoded, suffix] = /^([^?#]*)([^]*)$/.exec(typed)!;
  const path = decodePath(encoded);
  let href = typed;
  if (path.startsWith('/')) href = base + typed.slice(1);
  else if (/\.(?!html$)[a-z]\w*$/i.test(path)) {
    const file = findFile(path, lesson);
    if (!file) {
      complainOfMissing(path, line, lesson);
      return typed;
    }
    if (!LESSON_EXTENSION.test(file)) {
      // Vite reads what follows these signs as a query or an anchor.
      if (/[?#]/.test(path)) {
        const found = `Le nom du fichier ${quote(path)} contient le signe # ou ?.`;
        lesson.complain(line, { found, fix: 'Retirez ce signe du nom.' });
        return typed;
      }
      return {
        code: `${lesson.imported(`${file}?url&no-inline`)}.replace(/\\?.*/, '') + ${JSON.stringify(suffix)}`,
      };
    }
    const url = urlOf(file);
    if (url === undefined) {
      lesson.complain(line, {
        found: `Le lien ${quote(typed)} mène à un fichier qui n’est pas publié.`,
        fix: 'Publiez cette leçon, ou retirez le lien.',
      });
      return typed;
    }
    href = base + url.slice(1) + suffix;
  }
  lesson.links.push({ file: lesson.file, line, typed, href });
  return href;
}

function isAddress(tag: string, attribute: string, value: string): boolean {
  if (attribute === 'srcset') return !/[\s,]/.test(value);
  return /^(href|src|poster)$/.test(attribute) || (tag === 'object' && attribute === 'data');
}

/** Spells out `[text][label]`, so that each link is checked on its own line. */
function inlineReferences(root: Root): void {
  const definitions = descendants(root).filter((node) => node.type === 'definition');
  const byLabel = new Map(definitions.reverse().map((node) => [node.identifier, node]));
  rewrite(root, (node) => {
    if (node.type === 'definition') return [];
    if (node.type !== 'linkReference' && node.type !== 'imageReference') return node;
    const { url, title } = byLabel.get(node.identifier) ?? {};
    if (url === undefined) return { type: 'text', value: `[${node.label}]` };
    return { ...node, type: node.type === 'linkReference' ? 'link' : 'image', url, title } as RootContent;
  });
}

export function resolveLinks(root: Root, lesson: Lesson): void {
  inlineReferences(root);
  rewrite(root, (node) => {
    if (node.type === 'element' && node.kind === 'html') {
      for (const attribute of node.attributes) {
        const { name, value, line } = attribute;
        if (typeof value === 'string' && isAddress(node.name, name, value))
          attribute.value = publish(value, line, lesson);
      }
    }
    if (node.type !== 'link' && node.type !== 'image') return node;
    const title = node.title ?? undefined;
    if (node.type === 'link') {
      if (node.children.length === 0)
        lesson.complain(lineOf(node), {
          found: 'Ce lien n’a pas de texte, et serait invisible.',
          fix: 'Écrivez son texte entre les crochets.',
        });
      const href = publish(node.url, lineOf(node), lesson);
      return typeof href === 'string' ? { ...node, url: href } : element('a', { href, title }, node.children);
    }
    const path = decodePath(node.url);
    const file = optimisable.test(path) && !path.startsWith('/') && findFile(path, lesson);
    // Astro gives a photograph its dimensions and a lighter format.
    if (file)
      return {
        ...node,
        url: encodeURI(`./${file.endsWith(path.replace(/^[./]+/, '')) ? path : path.normalize('NFD')}`),
      };
    const image = element('img', {
      src: publish(node.url, lineOf(node), lesson),
      alt: node.alt ?? '',
      title,
      loading: 'lazy',
    });
    return { ...image, line: lineOf(node) };
  });
}
