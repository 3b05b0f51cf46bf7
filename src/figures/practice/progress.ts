import { pageSlug, readStored, writeStored } from '../storage.ts';

export interface LessonProgress {
  page: string;
  /** The keys of the exercises that the page held when last seen. */
  exercises: string[];
  /** Outlives the removal of an exercise, which may come back. */
  solved: string[];
}

const NAME = 'progress';
export const PROGRESS_EVENT = 'ariane:progress';

function isProgress(value: unknown): value is LessonProgress[] {
  const isKeys = (keys: unknown): boolean =>
    Array.isArray(keys) && keys.every((key) => typeof key === 'string');
  return (
    Array.isArray(value) &&
    value.every((each) => typeof each?.page === 'string' && isKeys(each.exercises) && isKeys(each.solved))
  );
}

export function readProgress(): LessonProgress[] {
  return readStored(NAME, isProgress) ?? [];
}

export function writeProgress(progress: LessonProgress[]): void {
  writeStored(NAME, progress.length > 0 ? progress : undefined);
  dispatchEvent(new Event(PROGRESS_EVENT));
}

export function exerciseElements(): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>('[data-exercise]')];
}

/** Notes this page's exercises as they now stand. Nothing is stored until one of the course is solved. */
export function markSolved(...keys: string[]): void {
  const page = pageSlug();
  const progress = readProgress();
  const solved = [...new Set([...(progress.find((each) => each.page === page)?.solved ?? []), ...keys])];
  const exercises = [...new Set(exerciseElements().map(({ dataset }) => dataset.exercise!))];
  const others = progress.filter((each) => each.page !== page);
  writeProgress(solved.length + others.length > 0 ? [...others, { page, exercises, solved }] : []);
}
