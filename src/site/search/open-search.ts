/** Wires the search's button and shortcut. The rest of it loads when it first opens. */
export function offerSearch(dialog: HTMLDialogElement): void {
  let connection: Promise<void> | undefined;

  function open(): void {
    dialog.showModal();
    dialog.querySelector('input')!.select();
    connection ??= import('./search-dialog.ts').then(({ connect }) => connect(dialog));
  }

  document.querySelector('.search-button')!.addEventListener('click', open);
  dialog.querySelector('button')!.addEventListener('click', () => dialog.close());
  dialog.addEventListener('submit', (event) => {
    event.preventDefault();
    dialog.querySelector('a')?.click();
  });
  window.addEventListener('keydown', (event) => {
    if (event.key !== 'k' || !(event.ctrlKey || event.metaKey) || event.defaultPrevented) return;
    event.preventDefault();
    open();
  });
}
