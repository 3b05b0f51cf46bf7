import jsep from 'jsep';
import { compileFormula, type Formula, type Operation } from '../core/formula.ts';
import { fold, quote } from '../core/french.ts';
import { InputError } from '../core/input-error.ts';
import { HEURISTIC_NAMES, type HeuristicChoice, type HeuristicName } from '../core/settings.ts';
import { didYouMean } from '../core/suggest.ts';
import { formulaSource, GROUP } from './formula-source.ts';
import { choices, excerpt } from './text.ts';

const MAX_LENGTH = 200;
const EXAMPLE = `une formule en dx et dy, comme ${quote('dx + dy')} ou ${quote('1,5 * max(dx, dy)')}.`;
const UNARY: Operation[] = ['sqrt', 'abs', 'floor', 'ceil'];
const FUNCTIONS = [...UNARY, 'min', 'max', 'pow', 'hypot'];
const BINARY: Operation[] = ['+', '-', '*', '/'];

const ALIASES = new Map<string, HeuristicName>([
  ['euclide', 'euclidienne'],
  ['euclidean', 'euclidienne'],
  ['vol-d-oiseau', 'euclidienne'],
  ['euclidienne-au-carre', 'euclidienne-carre'],
  ['euclidienne-carree', 'euclidienne-carre'],
  ['chebyshev', 'tchebychev'],
  ['zero', 'nulle'],
  ['aucune', 'nulle'],
]);

function malformed(text: string): InputError {
  return new InputError({
    found: `La formule ${excerpt(text)} est incomplète ou mal formée.`,
    expected: EXAMPLE,
  });
}

function variable(name: string): Formula {
  if (name === 'dx' || name === 'dy') return name;
  if (FUNCTIONS.includes(name)) {
    throw new InputError({ found: `Il manque des parenthèses après ${quote(name)}.` });
  }
  const fix = didYouMean(name, name.includes('y') ? ['dy'] : ['dx']);
  throw new InputError({ found: `Le nom ${excerpt(name)} est inconnu.`, expected: EXAMPLE, fix });
}

function call(name: string, given: Formula[]): Formula {
  if (!FUNCTIONS.includes(name)) {
    const found = `La fonction ${excerpt(name)} est inconnue.`;
    throw new InputError({ found, expected: choices(FUNCTIONS), fix: didYouMean(name, FUNCTIONS) });
  }
  const unary = UNARY.find((operation) => operation === name);
  const [a, b] = given;
  if (unary && given.length === 1) return [unary, a];
  if (name === 'pow' && given.length === 2) return ['^', a, b];
  if (name === 'hypot' && given.length === 2) return ['sqrt', ['+', ['^', a, 2], ['^', b, 2]]];
  if ((name === 'min' || name === 'max') && given.length > 1)
    return given.reduce((all, next) => [name, all, next]);
  throw new InputError({
    found: `La fonction ${quote(name)} attend ${unary ? 'une valeur' : 'deux valeurs'}.`,
  });
}

function convert(root: jsep.Expression, text: string): Formula {
  const signed = ({ operator }: jsep.UnaryExpression, operand: Formula): Formula =>
    operator === '-' ? ['-', 0, operand] : operand;
  // jsep binds a sign tighter than a power; mathematics does the opposite.
  const power = (base: jsep.CoreExpression, exponent: Formula): Formula =>
    base.type === 'UnaryExpression'
      ? signed(base, power(base.argument as jsep.CoreExpression, exponent))
      : ['^', visit(base), exponent];
  const visit = (expression: jsep.Expression): Formula => {
    const node = expression as jsep.CoreExpression;
    if (node.type === 'Literal' && typeof node.value === 'number') return node.value;
    if (node.type === 'Identifier') return variable(node.name);
    if (node.type === 'UnaryExpression') return signed(node, visit(node.argument));
    if (node.type === 'BinaryExpression') {
      if (node.operator === '**') return power(node.left as jsep.CoreExpression, visit(node.right));
      const operation = BINARY.find((sign) => sign === node.operator);
      if (operation) return [operation, visit(node.left), visit(node.right)];
    }
    if (node.type === 'CallExpression' && typeof node.callee.name === 'string') {
      if (node.callee.name !== GROUP) return call(node.callee.name, node.arguments.map(visit));
      if (node.arguments.length === 1) return visit(node.arguments[0]);
    }
    throw malformed(text);
  };
  return visit(root);
}

/** A search cannot rank cells by NaN. Divisions by zero and roots of negatives show on small distances. */
function checkDefined(formula: Formula): void {
  const distance = compileFormula(formula);
  const samples = [...Array(65).keys(), 100, 500, 2000];
  for (const dx of samples) {
    const dy = samples.find((sample) => !Number.isFinite(distance(dx, sample)));
    if (dy === undefined) continue;
    throw new InputError({
      found: `La formule n’a pas de valeur pour dx = ${dx} et dy = ${dy}.`,
      fix: 'Cherchez une division par zéro, la racine d’un nombre négatif ou une trop grande puissance.',
    });
  }
}

export function parseFormula(text: string): Formula {
  if (text.trim() === '') throw new InputError({ found: 'La formule est vide.', expected: EXAMPLE });
  if (text.length > MAX_LENGTH)
    throw new InputError({ found: `La formule dépasse ${MAX_LENGTH} caractères.` });
  const source = formulaSource(text);
  let tree: jsep.Expression;
  try {
    tree = jsep(source);
  } catch {
    throw malformed(text);
  }
  const formula = convert(tree, text);
  checkDefined(formula);
  return formula;
}

/** A named distance, or a formula. */
export function parseHeuristic(text: string): HeuristicChoice {
  const typed = fold(text.trim()).replace(/[\s_'’-]+/g, '-');
  const name = HEURISTIC_NAMES.find((known) => known === typed) ?? ALIASES.get(typed);
  if (name) return name;
  if (/^[a-z-]{4,}$/.test(typed) && !/d[xy]/.test(typed)) {
    throw new InputError({
      found: `L’heuristique ${excerpt(text)} est inconnue.`,
      expected: `${HEURISTIC_NAMES.join(', ')}, ou ${EXAMPLE}`,
      fix: didYouMean(typed, HEURISTIC_NAMES),
    });
  }
  return { text: text.trim(), formula: parseFormula(text) };
}
