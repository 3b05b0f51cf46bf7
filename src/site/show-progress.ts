import {
  exerciseElements,
  markSolved,
  PROGRESS_EVENT,
  readProgress,
  writeProgress,
  type LessonProgress,
} from '../figures/practice/progress.ts';
import { pageSlug } from '../figures/storage.ts';

/** What was just erased, until the reader leaves the page or solves something. */
let erased: LessonProgress[] = [];

function showLesson(item: HTMLElement, pages: (LessonProgress | undefined)[]): void {
  const badge = item.querySelector<HTMLElement>(':scope > .progress')!;
  const seen = pages.filter((page) => page !== undefined);
  const marks = seen.flatMap(({ exercises, solved }) => exercises.map((key) => solved.includes(key)));
  const count = marks.filter(Boolean).length;
  // The total is unknown until each page of the lesson has been opened.
  const total = seen.length < pages.length ? '' : ` sur ${marks.length}`;
  const text = `${count} ${count > 1 ? 'exercices réussis' : 'exercice réussi'}${total}`;
  badge.hidden = count === 0;
  badge.title = badge.firstElementChild!.textContent = count === 0 ? '' : text;
  badge.style.setProperty('--share', String(((count / marks.length) * seen.length) / pages.length));
}

function show(): void {
  const progress = readProgress();
  const of = (slug?: string): LessonProgress | undefined => progress.find(({ page }) => page === slug);
  for (const item of document.querySelectorAll<HTMLElement>('[data-lesson]'))
    showLesson(item, item.dataset.lesson!.split(' ').map(of));
  const solved = of(pageSlug())?.solved ?? [];
  for (const element of exerciseElements())
    element.toggleAttribute('data-solved', solved.includes(element.dataset.exercise!));
  // Not a `:has()` rule, which would be worked out again at each step of a figure.
  for (const block of document.querySelectorAll('.block'))
    block.classList.toggle(
      'solved',
      block.matches(':has([data-solved]):not(:has([data-exercise]:not([data-solved])))'),
    );
  if (progress.length > 0) erased = [];
  for (const button of document.querySelectorAll<HTMLElement>('.erase-progress')) {
    button.style.visibility = progress.length + erased.length > 0 ? 'visible' : '';
    button.textContent = erased.length > 0 ? 'Progression effacée. Annuler' : 'Effacer ma progression';
  }
}

export function showProgress(): void {
  // Another tab may have changed it, or a page that the back button leaves.
  for (const event of [PROGRESS_EVENT, 'storage', 'pageshow']) addEventListener(event, show);
  for (const button of document.querySelectorAll('.erase-progress')) {
    button.addEventListener('click', () => {
      const restored = erased;
      erased = readProgress();
      writeProgress(restored);
    });
  }
  // The lesson may have gained or lost exercises since the last visit.
  markSolved();
}
