import { inSpareTime, nextFrame } from '../../figures/spare-time.ts';

/** Wires the search's button and shortcut. The rest of it loads later. */
export function offerSearch(dialog: HTMLDialogElement): void {
  let connection: Promise<() => void> | undefined;
  const connected = (): Promise<() => void> =>
    (connection ??= import('./search-dialog.ts').then(({ connect }) => connect(dialog)));

  async function open(): Promise<void> {
    dialog.togglePopover(true);
    dialog.querySelector('input')!.select();
    // Loading the index would hold up the dialog.
    await nextFrame();
    (await connected())();
  }

  inSpareTime(connected);
  document.querySelector('.search-button')!.addEventListener('click', open);
  dialog.addEventListener('submit', (event) => {
    event.preventDefault();
    dialog.querySelector('a')?.click();
  });
  window.addEventListener('keydown', (event) => {
    if (event.key !== 'k' || !(event.ctrlKey || event.metaKey) || event.defaultPrevented) return;
    event.preventDefault();
    void open();
  });
}
