import { counted, quote } from '../../core/french.ts';
import { addStyle } from '../../figures/add-style.ts';
import { find, type Passage } from './find.ts';
import css from './results.css?inline';

const UNAVAILABLE = 'La recherche n’a pas pu être chargée. Vérifiez votre connexion, puis rechargez la page.';

function itemFor({ title, url, excerpt }: Passage): HTMLLIElement {
  const link = Object.assign(document.createElement('a'), { href: url });
  link.append(
    Object.assign(document.createElement('strong'), { textContent: title }),
    Object.assign(document.createElement('span'), { innerHTML: excerpt }),
  );
  const item = document.createElement('li');
  item.append(link);
  return item;
}

/** The next letter of a word leaves most results as they are, and those need no new layout. */
function update(list: HTMLElement, items: HTMLElement[]): void {
  const shown = [...list.children];
  for (const [rank, old] of shown.entries()) {
    if (rank >= items.length) old.remove();
    else if (!old.isEqualNode(items[rank])) old.replaceWith(items[rank]);
  }
  list.append(...items.slice(shown.length));
}

/** One letter starts a word on every page, which is slow and tells nothing. */
function queryOf({ value }: HTMLInputElement): string {
  return value.trim().length > 1 ? value.trim() : '';
}

function summary(query: string, passages: Passage[] | undefined): string {
  if (!query) return '';
  if (!passages) return UNAVAILABLE;
  return passages.length > 0 ? counted(passages.length, 'résultat') : `Aucun résultat pour ${quote(query)}.`;
}

/** Gives the function that brings the results up to date. */
export function connect(dialog: HTMLDialogElement): () => Promise<unknown> {
  addStyle(css);
  const field = dialog.querySelector('input')!;
  const status = dialog.querySelector('p')!;
  const list = dialog.querySelector('ul')!;

  async function refresh(): Promise<void> {
    const query = queryOf(field);
    const passages = query ? await find(query).catch(() => undefined) : [];
    if (query !== queryOf(field)) return;
    status.textContent = summary(query, passages);
    update(list, (passages ?? []).map(itemFor));
  }

  /** The focus goes round, and never to the page behind. */
  function moveFocus(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1, Tab: event.shiftKey ? -1 : 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const stops = [
      ...dialog.querySelectorAll<HTMLElement>(event.key === 'Tab' ? 'input, button, a' : 'input, a'),
    ];
    stops.at((stops.indexOf(event.target as HTMLElement) + step) % stops.length)?.focus();
  }

  field.addEventListener('input', refresh);
  list.addEventListener('click', () => dialog.hidePopover());
  dialog.addEventListener('click', ({ target }) => target === dialog && dialog.hidePopover());
  // A search field would spend the first Escape on emptying itself.
  dialog.addEventListener('keydown', (event) => {
    if (event.key !== 'Escape') return moveFocus(event);
    event.preventDefault();
    dialog.hidePopover();
  });
  // With nothing typed yet, a search for nothing in particular loads the index before the first letter.
  return () => (field.value ? refresh() : find('e').catch(() => {}));
}
