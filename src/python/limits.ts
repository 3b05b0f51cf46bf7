/** How long a run or a check may take. Only work that the tracer cannot count, such as `9**9**9`, gets this far. */
export const TIME_LIMIT_MS = 15_000;

export const OUT_OF_TIME = 'Le calcul a été arrêté, car il dure trop longtemps.';
export const OUT_OF_MEMORY =
  'La mémoire est épuisée\u00a0: une liste ou un texte grandit sans doute sans fin.';
