// A heuristic written by a reader, once parsed. It is data, and is never run as code.

const OPERATIONS = {
  '+': (a: number, b: number): number => a + b,
  '-': (a: number, b: number): number => a - b,
  '*': (a: number, b: number): number => a * b,
  '/': (a: number, b: number): number => a / b,
  '^': Math.pow,
  min: Math.min,
  max: Math.max,
  sqrt: Math.sqrt,
  abs: Math.abs,
  floor: Math.floor,
  ceil: Math.ceil,
} satisfies Record<string, (a: number, b: number) => number>;

export type Operation = keyof typeof OPERATIONS;

export type Formula = number | 'dx' | 'dy' | [Operation, Formula, Formula?];

/** A function of the absolute column and row differences to the goal. */
export type Distance = (dx: number, dy: number) => number;

export function compileFormula(formula: Formula): Distance {
  if (typeof formula === 'number') return () => formula;
  if (formula === 'dx') return (dx) => dx;
  if (formula === 'dy') return (_, dy) => dy;
  const operation: (a: number, b: number) => number = OPERATIONS[formula[0]];
  const left = compileFormula(formula[1]);
  const right = compileFormula(formula[2] ?? 0);
  return (dx, dy) => operation(left(dx, dy), right(dx, dy));
}
