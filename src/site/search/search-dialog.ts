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

function summary(query: string, passages: Passage[] | undefined): string {
  if (!query) return '';
  if (!passages) return UNAVAILABLE;
  return passages.length > 0 ? counted(passages.length, 'résultat') : `Aucun résultat pour ${quote(query)}.`;
}

export function connect(dialog: HTMLDialogElement): void {
  addStyle(css);
  const field = dialog.querySelector('input')!;
  const status = dialog.querySelector('p')!;
  const list = dialog.querySelector('ul')!;

  async function refresh(): Promise<void> {
    const query = field.value.trim();
    const passages = query ? await find(query).catch(() => undefined) : [];
    if (query !== field.value.trim()) return;
    status.textContent = summary(query, passages);
    list.replaceChildren(...(passages ?? []).map(itemFor));
  }

  field.addEventListener('input', refresh);
  list.addEventListener('click', () => dialog.close());
  dialog.addEventListener('keydown', (event) => {
    // A search field would spend the first Escape on emptying itself.
    if (event.key === 'Escape') dialog.close();
    if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
    event.preventDefault();
    const stops: HTMLElement[] = [field, ...list.querySelectorAll('a')];
    const next = stops.indexOf(event.target as HTMLElement) + (event.key === 'ArrowDown' ? 1 : -1);
    stops.at(next % stops.length)?.focus();
  });
  void refresh();
}
