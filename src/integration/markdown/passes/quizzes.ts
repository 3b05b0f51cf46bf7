import type { List, ListItem, Root, RootContent } from 'mdast';
import { createHash } from 'node:crypto';
import { quote } from '../../../core/french.ts';
import { saysYes } from '../../../tags/reading/values.ts';
import type { Lesson } from '../lesson.ts';
import { arianeTags, attributeOf, childrenOf, descendants, element, lineOf, type Element } from '../tree.ts';

interface Choice {
  right: boolean;
  text: RootContent[];
  explanation: RootContent[];
}

const block = (...parts: Parameters<typeof element>): Element => ({ ...element(...parts), block: true });
const words = (value: string): RootContent[] => [{ type: 'text', value }];

function isTaskList(node: RootContent): node is List {
  return node.type === 'list' && node.children.some(({ checked }) => typeof checked === 'boolean');
}

/** Any further paragraph under a choice explains it, quoted or not, so that no explanation shows before its time. */
function readChoice(item: ListItem, lesson: Lesson): Choice {
  const parts = item.children as RootContent[];
  const end = parts.findIndex(
    ({ type }, i) => type === 'blockquote' || (i > 0 && /^(paragraph|list)$/.test(type)),
  );
  const [text, rest] = end < 0 ? [parts, []] : [parts.slice(0, end), parts.slice(end)];
  if (typeof item.checked !== 'boolean') {
    lesson.complain(lineOf(item), {
      found: 'Dans <Qcm>, ce choix ne commence pas par une case suivie d’un texte.',
      expected: `${quote('- [ ] texte')} pour une mauvaise réponse, ${quote('- [x] texte')} pour une bonne.`,
    });
  }
  return {
    right: item.checked === true,
    text: text.flatMap((node) => (node.type === 'paragraph' ? childrenOf(node) : [node])),
    explanation: rest.flatMap((node) => (node.type === 'blockquote' ? childrenOf(node) : [node])),
  };
}

/** An explanation that is not indented cuts the list in two: the pieces are read as one. */
function takeChoices(nodes: RootContent[], lesson: Lesson): Choice[] {
  const choices: Choice[] = [];
  while (nodes.length > 0 && (isTaskList(nodes[0]) || nodes[0].type === 'blockquote')) {
    const node = nodes.shift()!;
    if (isTaskList(node)) choices.push(...node.children.map((item) => readChoice(item, lesson)));
    else choices.at(-1)!.explanation.push(...childrenOf(node));
  }
  return choices;
}

/** The words, with formulas as typed. */
function plainText(children: RootContent[]): string {
  return descendants({ type: 'root', children })
    .map((node) =>
      'value' in node ? node.value : 'tex' in node ? node.tex : 'text' in node ? node.text : '',
    )
    .join('')
    .replace(/\s+/g, ' ');
}

/** What the words leave out: the attributes of a figure, the address of an image. */
function illustrations(children: RootContent[]): string {
  return JSON.stringify(
    descendants({ type: 'root', children }).flatMap((node): unknown[] => {
      if (node.type === 'element') return node.attributes.map(({ name, value }) => [name, value]);
      return node.type === 'image' ? [node.url] : [];
    }),
  );
}

/**
 * Of the question and the choices in any order: rewording an explanation keeps readers' progress.
 * Illustrations count only to tell a question from an earlier one in the same words.
 */
function contentKey(question: RootContent[], choices: Choice[], taken: Set<string>): string {
  const keyBy = (read: (nodes: RootContent[]) => string): string => {
    const content = [read(question), ...choices.map(({ text }) => read(text)).sort()];
    return createHash('sha256').update(content.join('\n')).digest('hex').slice(0, 10);
  };
  let key = keyBy(plainText);
  for (let twins = 0; taken.has(key); twins++)
    key = keyBy((nodes) => plainText(nodes) + illustrations(nodes) + twins);
  taken.add(key);
  return key;
}

function asksForSeveral(quiz: Element, lesson: Lesson): boolean {
  const { value = 'non', line } = attributeOf(quiz, 'multiple') ?? {};
  if (typeof value !== 'object') return saysYes(value);
  if (!/^(true|false)$/.test(value.code.trim()))
    lesson.complain(line!, {
      found: `Dans <Qcm>, ${quote('multiple')} ne peut pas être calculé.`,
      fix: 'Écrivez cet attribut seul, ou retirez-le.',
    });
  return saysYes(value.code);
}

function choiceElement({ right, text, explanation }: Choice, type: string): Element {
  // Browsers leave MathML out of a field's name.
  const hasMaths = descendants({ type: 'root', children: text }).some((node) => node.type === 'formula');
  const verdict = block('p', { class: 'quiz-verdict' }, words(right ? 'Bonne réponse' : 'Mauvaise réponse'));
  return block('div', { class: 'quiz-choice', 'data-right': right || undefined }, [
    block('label', {}, [
      element('input', { type, name: 'choix', 'aria-label': hasMaths ? plainText(text) : undefined }),
      block('span', {}, text),
    ]),
    block('div', { class: 'quiz-why', 'data-pagefind-ignore': true }, [verdict, ...explanation]),
  ]);
}

function expandQuiz(quiz: Element, rank: number, keys: Set<string>, lesson: Lesson): void {
  const content = quiz.children as RootContent[];
  const first = content.findIndex(isTaskList);
  const [question, rest] = [content.slice(0, first), first < 0 ? [] : content.slice(first)];
  const choices = takeChoices(rest, lesson);
  const rights = choices.filter(({ right }) => right).length;
  if (choices.length < 2 || rights === 0) {
    return lesson.complain(quiz.line, {
      found: choices.length < 2 ? '<Qcm> propose moins de deux choix.' : '<Qcm> n’a aucune bonne réponse.',
      expected: `une liste de ${quote('- [ ] choix')}, dont au moins un est coché\u00a0: ${quote('- [x] choix')}.`,
      fix: choices.length < 2 ? 'Chaque case demande un texte sur sa ligne.' : undefined,
    });
  }
  const stray = rest.find(isTaskList);
  if (stray) {
    lesson.complain(lineOf(stray), {
      found: 'Dans <Qcm>, un texte sépare ces choix des précédents.',
      fix: 'Placez une explication sous son choix, après le signe >, et chaque question dans son propre <Qcm>.',
    });
  }
  const several = asksForSeveral(quiz, lesson) || rights > 1;
  const id = attributeOf(quiz, 'id')?.value;
  const label = `qcm-enonce-${rank}`;
  const prompt = several ? 'Cochez toutes les bonnes réponses.' : 'Une seule réponse est juste.';
  quiz.children = [
    block(
      'form',
      {
        class: 'quiz',
        autocomplete: 'off',
        'data-exercise': typeof id === 'string' ? id : contentKey(question, choices, keys),
      },
      [
        block('div', { id: label }, question),
        block(
          'fieldset',
          { 'aria-labelledby': label },
          choices.map((choice) => choiceElement(choice, several ? 'checkbox' : 'radio')),
        ),
        block('div', { class: 'quiz-check', 'data-pagefind-ignore': true }, [
          block('button', {}, words('Vérifier')),
          block('p', { 'aria-live': 'polite', 'aria-atomic': 'true' }, words(prompt)),
        ]),
        block('div', { class: 'quiz-after', 'data-pagefind-ignore': true }, rest),
      ],
    ),
  ];
}

/** Turns the task list of each `<Qcm>` into a form. */
export function expandQuizzes(root: Root, lesson: Lesson): void {
  const keys = new Set<string>();
  arianeTags(root)
    .filter(({ name }) => name === 'Qcm')
    .forEach((quiz, index) => expandQuiz(quiz, index + 1, keys, lesson));
}
