import type { Root } from 'mdast';
import { quote } from '../../../core/french.ts';
import { didYouMean } from '../../../core/suggest.ts';
import type { Lesson } from '../lesson.ts';
import { figureTags, numberedTags } from '../tag-catalogue.ts';
import { arianeTags, attributeOf, rewrite, type Element } from '../tree.ts';

interface Name {
  id: string;
  line: number;
}

function nameIn(tag: Element, attribute: string, lesson: Lesson): Name | undefined {
  const found = attributeOf(tag, attribute);
  if (!found) return undefined;
  const { value, line } = found;
  if (typeof value === 'string' && /^\S+$/.test(value)) return { id: value, line };
  lesson.complain(line, {
    found: `L’attribut ${quote(attribute)} de <${tag.name}> n’est pas un identifiant.`,
    expected: `un nom sans espace, entre guillemets, comme ${attribute}="mon-graphe".`,
  });
  return undefined;
}

function indexById(tags: Element[], lesson: Lesson): Map<string, Element> {
  const byId = new Map<string, Element>();
  for (const tag of tags) {
    const name = nameIn(tag, 'id', lesson);
    if (!name) continue;
    const first = byId.get(name.id);
    if (!first) byId.set(name.id, tag);
    else {
      lesson.complain(name.line, {
        found: `L’identifiant ${quote(name.id)} est déjà pris, à la ligne ${first.line}.`,
        fix: `Choisissez-en un autre\u00a0; pour reprendre les données d’une figure, écrivez source="${name.id}".`,
      });
    }
  }
  return byId;
}

function leadsTo(from: Element | undefined, goal: Element): boolean {
  while (from && from !== goal) from = from.referent;
  return from === goal;
}

/** Resolves `source` and `de`. A tag whose reference fails is dropped, and so are those that depend on it. */
export function resolveReferences(root: Root, lesson: Lesson): void {
  const tags = arianeTags(root);
  const figures = new Map([...indexById(tags, lesson)].filter(([, { name }]) => figureTags.has(name)));
  const ids = [...figures.keys()];
  const broken = new Set<Element>();
  for (const tag of tags.filter(({ name }) => name === 'Resultat' || figureTags.has(name))) {
    const name = nameIn(tag, tag.name === 'Resultat' ? 'de' : 'source', lesson);
    if (!name) continue;
    const referent = figures.get(name.id);
    if (referent && !leadsTo(referent, tag)) {
      tag.referent = referent;
      continue;
    }
    broken.add(tag);
    lesson.complain(
      name.line,
      referent
        ? {
            found: `source="${name.id}" tourne en rond\u00a0: cette figure finit par dépendre d’elle-même.`,
            fix: 'Donnez ses propres données à l’une des figures, à la place de «\u00a0source\u00a0».',
          }
        : {
            found: `Aucune figure de cette leçon n’a l’identifiant ${quote(name.id)}.`,
            expected: ids.length > 0 ? `${ids.map(quote).join(', ')}.` : undefined,
            fix: didYouMean(name.id, ids) ?? `Ajoutez id="${name.id}" à la figure visée.`,
          },
    );
  }
  const isBroken = (tag?: Element): boolean =>
    tag !== undefined && (broken.has(tag) || isBroken(tag.referent));
  rewrite(root, (node) => (node.type === 'element' && isBroken(node) ? [] : node));
}

export function numberBlocks(root: Root): void {
  const counts = new Map<string, number>();
  for (const tag of arianeTags(root).filter(({ name }) => numberedTags.has(name))) {
    tag.number = (counts.get(tag.name) ?? 0) + 1;
    counts.set(tag.name, tag.number);
  }
}
