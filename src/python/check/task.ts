export const TASK_NAMES = ['largeur', 'profondeur', 'distances', 'chemin', 'plus-court-chemin'] as const;

/** What an exercise's function must compute. */
export type Task = (typeof TASK_NAMES)[number];

export function asksForPath(task: Task): boolean {
  return task.endsWith('chemin');
}

export function asksForOrder(task: Task): boolean {
  return task === 'largeur' || task === 'profondeur';
}

/** Whether a call uses one of the names that the figure provides. */
export function uses(call: string, name: 's' | 't' | 'h'): boolean {
  return new RegExp(`(?<![\\p{L}\\d_.'"])${name}(?![\\p{L}\\d_'"])`, 'u').test(call);
}

/** Why a call could not be checked, if so: each test input has its own start and goal. */
export function callFault(call: string, task: Task): string | undefined {
  if (!uses(call, 's')) return 'L’appel doit utiliser s, le départ, qui change d’un essai à l’autre.';
  if (asksForPath(task) && !uses(call, 't'))
    return 'L’appel doit utiliser t, l’arrivée, qui change d’un essai à l’autre.';
  return undefined;
}
