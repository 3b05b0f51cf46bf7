// Says in French why a run ended early.
import { quote, unbreakable } from '../core/french.ts';
import { OUT_OF_MEMORY } from './limits.ts';
import type { Failure } from './protocol.ts';

const TOO_DEEP = 'Les appels récursifs s’enchaînent sans fin : manque-t-il un cas d’arrêt, ou un marquage ?';

const STOPS: Record<string, string> = {
  lines: 'Le programme a été arrêté, car il ne semble pas finir : cherchez une boucle sans fin.',
  recursion: TOO_DEEP,
  output: 'Le programme a été arrêté, car il affiche trop de texte.',
};

const MODULE_OF: Record<string, string | undefined> = {
  deque: 'collections',
  defaultdict: 'collections',
  heappush: 'heapq',
  heappop: 'heapq',
  inf: 'math',
  sqrt: 'math',
};

function unknownName(name: string): string {
  const from = Object.hasOwn(MODULE_OF, name) && MODULE_OF[name];
  const advice = from
    ? `Ajoutez from ${from} import ${name}.`
    : 'Vérifiez son orthographe, et qu’il est défini ou importé plus haut.';
  return `Le nom ${quote(name)} est inconnu. ${advice}`;
}

/** The first pattern that matches `Type: message` explains it. */
const EXPLANATIONS: [RegExp, string | ((...groups: string[]) => string)][] = [
  [/^TabError/, 'L’indentation mélange tabulations et espaces : refaites-la avec des espaces seulement.'],
  [
    /^IndentationError/,
    'L’indentation est incorrecte : les lignes d’un bloc s’alignent, en retrait après un deux-points.',
  ],
  [/^SyntaxError: expected ':'/, 'Il manque un deux-points à la fin de la ligne.'],
  [/^SyntaxError: '(.)' was never closed/, (sign) => `Le signe ${quote(sign)} n’est jamais refermé.`],
  [
    /^SyntaxError: invalid (non-printable )?character/,
    'La ligne contient un caractère que Python refuse, souvent un guillemet ou une espace venus d’un copier-coller.',
  ],
  [
    /^SyntaxError: cannot assign to function call/,
    'On ne peut pas affecter une valeur à un appel : faut-il des crochets au lieu des parenthèses ?',
  ],
  [/^SyntaxError: .*'=='/, 'Python ne comprend pas cette ligne. Une comparaison s’écrit ==, et non =.'],
  [/^SyntaxError/, 'Python ne comprend pas cette ligne.'],
  [/^NameError: name '(.+?)'/, unknownName],
  [
    /^(?:UnboundLocalError: |NameError: cannot access free).*?'(.+?)'/,
    (name) => `La variable ${quote(name)} est lue avant d’avoir reçu une valeur dans cette fonction.`,
  ],
  [
    /^(IndexError: (pop from|index out of range$)|KeyError: 'pop from)/,
    'On retire un élément d’une structure vide.',
  ],
  [/^Empty/, 'On retire un élément d’une file vide. Une Queue est toujours vraie : testez not f.empty().'],
  [
    /^IndexError: string index/,
    'L’indice dépasse les bornes d’une chaîne de caractères : est-ce le nom d’un sommet ?',
  ],
  [/^IndexError/, 'L’indice dépasse les bornes de la liste.'],
  [/^KeyError: (.*)/, (key) => `La clé ${key} ne figure pas dans le dictionnaire ou l’ensemble.`],
  [/^ValueError: (min|max)\(\)/, (name) => `${name} est appelé sur une collection vide.`],
  [/^ValueError: .*(not in|x not in) (list|deque)/, 'L’élément cherché n’est pas dans la liste.'],
  [/^(Type|Attribute)Error: .*'NoneType'/, 'Une valeur vaut None à cet endroit : manque-t-il un return ?'],
  [
    /^(Type|Value)Error: .*unpack/,
    'La valeur n’a pas autant d’éléments qu’il y a de variables pour les recevoir.',
  ],
  [
    /^TypeError: (\S+)\(\) (missing|takes)/,
    (name) => `${quote(name)} ne reçoit pas le nombre d’arguments prévu.`,
  ],
  [
    /^TypeError: .*unhashable/,
    'Une liste ne peut servir ni de clé ni d’élément d’un ensemble : prenez un tuple.',
  ],
  [
    /^TypeError: .*not callable/,
    'Cette valeur n’est pas une fonction : faut-il des crochets au lieu des parenthèses ?',
  ],
  [/^TypeError/, 'Une opération reçoit une valeur d’un type qui ne lui convient pas.'],
  [
    /^AttributeError: '(.+?)' object has no attribute '(.+?)'/,
    (type, name) => `Une valeur de type ${type} n’a pas de méthode ou d’attribut ${quote(name)}.`,
  ],
  [
    /^RuntimeError: .*(changed size|mutated)/,
    'La collection est modifiée pendant qu’une boucle la parcourt.',
  ],
  [/^ZeroDivisionError/, 'On divise par zéro.'],
  [/^AssertionError/, 'Une assertion est fausse.'],
  [/^RecursionError/, TOO_DEEP],
  [/^MemoryError/, OUT_OF_MEMORY],
  [/^ModuleNotFoundError: .*'(.+)'/, (name) => `Le module ${quote(name)} n’est pas disponible ici.`],
  [
    /^Unavailable: (.+)/,
    (name) => `${name}() n’est pas disponible ici : les données sont celles de la figure.`,
  ],
];

/** The explanation, then Python's own words when it has some. */
export function explain({ type, message }: Failure): { text: string; original?: string } {
  if (type === 'Stop') return { text: unbreakable(STOPS[message]) };
  const said = message ? `${type}: ${message}` : type;
  const original = type === 'Unavailable' ? undefined : said;
  for (const [pattern, explanation] of EXPLANATIONS) {
    const groups = pattern.exec(said)?.slice(1);
    if (groups)
      return {
        text: unbreakable(typeof explanation === 'string' ? explanation : explanation(...groups)),
        original,
      };
  }
  return { text: 'Le programme a levé une exception.', original };
}
