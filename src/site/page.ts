// The one script of the site's frame.
import { nextFrame } from '../figures/spare-time.ts';
import { keepOffline } from './offline/register.ts';
import { offerPrinting } from './print.ts';
import { followReading } from './reading-position.ts';
import { offerSearch } from './search/open-search.ts';
import { showProgress } from './show-progress.ts';

const sidebar = document.getElementById('sommaire-du-cours')!;
followReading([...sidebar.querySelectorAll<HTMLAnchorElement>('.outline a')]);
sidebar.addEventListener('click', ({ target }) => {
  if (target instanceof Element && target.closest('a')) sidebar.togglePopover(false);
});
offerPrinting();
offerSearch(document.querySelector('dialog.search')!);
showProgress();
// See prose.css. A paragraph's height is remembered at the end of a frame.
void document.fonts.ready.then(nextFrame).then(() => document.body.classList.add('measured'));
if (import.meta.env.PROD) keepOffline();
