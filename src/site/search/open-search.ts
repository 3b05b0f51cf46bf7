import { inSpareTime, nextFrame } from '../../figures/spare-time.ts';

/** Wires the search's button and shortcut. The rest of it loads later. */
export function offerSearch(dialog: HTMLDialogElement): void {
  let connection: Promise<() => Promise<unknown>> | undefined;
  const connected = (): Promise<() => Promise<unknown>> =>
    (connection ??= import('./search-dialog.ts').then(({ connect }) => connect(dialog)));

  const refresh = (): Promise<unknown> => connected().then((update) => update());

  async function open(): Promise<void> {
    dialog.togglePopover(true);
    dialog.querySelector('input')!.select();
    // Loading the index would hold up the dialog.
    await nextFrame();
    await refresh();
  }

  inSpareTime(connected);
  document.querySelector('.search-button')!.addEventListener('click', open);
  dialog.addEventListener('submit', async (event) => {
    event.preventDefault();
    // The list may still be that of the previous query.
    await refresh();
    if (dialog.matches(':popover-open')) dialog.querySelector('a')?.click();
  });
  window.addEventListener('keydown', (event) => {
    if (!/^k$/i.test(event.key) || !(event.ctrlKey || event.metaKey) || event.defaultPrevented) return;
    event.preventDefault();
    void open();
  });
}
