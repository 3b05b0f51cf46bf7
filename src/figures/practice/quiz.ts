import { markSolved } from './progress.ts';

/** A wrong attempt explains only the ticked choices, so that there is still something to find. */
export function checkQuiz(form: HTMLFormElement): void {
  const choices = [...form.querySelectorAll<HTMLElement>('.quiz-choice')].map((element) => ({
    element,
    ticked: element.querySelector('input')!.checked,
    right: element.hasAttribute('data-right'),
  }));
  const solved = choices.every(({ ticked, right }) => ticked === right);
  const mistaken = choices.filter(({ ticked, right }) => ticked && !right);
  for (const { element, ticked } of choices) element.classList.toggle('explained', solved || ticked);
  form.classList.toggle('solved', solved);

  let message = 'C’est un bon début, mais il manque au moins une réponse.';
  if (solved) message = 'C’est juste.';
  else if (mistaken.length > 0) message = 'Pas encore\u00a0: lisez l’explication, puis réessayez.';
  else if (!choices.some(({ ticked }) => ticked)) message = 'Cochez d’abord une réponse.';
  // The explanations appear above the button, where a screen reader would not notice them.
  const spoken = Object.assign(document.createElement('span'), { className: 'visually-hidden' });
  spoken.textContent = mistaken
    .map(({ element }) => ` ${element.querySelector<HTMLElement>('.quiz-why')!.innerText}`)
    .join('');
  form.querySelector('.quiz-check > p')!.replaceChildren(message, spoken);
  if (solved) markSolved(form.dataset.exercise!);
}
