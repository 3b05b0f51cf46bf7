import type { Root, RootContent } from 'mdast';
import { quote } from '../../../core/french.ts';
import type { Complaint } from '../../../core/input-error.ts';
import type { Lesson } from '../lesson.ts';
import { descendants, lineOf, type Element } from '../tree.ts';

const OTHER_HOST = /(?:^\s*|,\s*)((?:https?:)?\/\/\S+)/i;
const LOADING_ATTRIBUTE = /^(src|srcset|poster|data)$/i;

function fromOtherHost(address: unknown): Complaint[] {
  const url = typeof address === 'string' && OTHER_HOST.exec(address)?.[1];
  if (!url) return [];
  return [
    {
      found: `${quote(url)} serait chargé depuis un autre site, ce que le cours publié interdit.`,
      expected: 'un fichier du cours, qui reste lisible hors ligne.',
      fix: `Copiez le fichier à côté de la leçon, ou faites-en un lien\u00a0: [voir](${url}).`,
    },
  ];
}

function inlineScript({ name, attributes }: Element): Complaint[] {
  const isInline = name === 'script' && !attributes.some((attribute) => attribute.name === 'src');
  const culprit = isInline ? '<script>' : attributes.find((attribute) => /^on./i.test(attribute.name))?.name;
  if (!culprit) return [];
  return [
    {
      found: `Le JavaScript écrit dans la page (${quote(culprit)}) ne s’exécuterait pas dans le cours publié.`,
      fix: 'Mettez-le dans un composant Svelte, ou dans un fichier\u00a0: <script src="./code.js"></script>.',
    },
  ];
}

function complaintsAbout(node: RootContent): Complaint[] {
  if (node.type !== 'element' || node.kind !== 'html') return [];
  const loaded = node.attributes.filter(({ name }) => LOADING_ATTRIBUTE.test(name));
  return [...loaded.flatMap(({ value }) => fromOtherHost(value)), ...inlineScript(node)];
}

/** Reports what the site's Content-Security-Policy would block without a word, and only once published. */
export function checkPolicy(root: Root, lesson: Lesson): void {
  if (!lesson.course.hasPolicy) return;
  for (const node of descendants(root)) {
    for (const complaint of complaintsAbout(node)) lesson.complain(lineOf(node), complaint);
  }
}
