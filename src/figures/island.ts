// The only script that a page runs for a figure that is still far from view. Astro's own islands cannot
// wait for a figure's parts before they hydrate it.
import { LINK_START } from './classroom/link-start.ts';
import { DOWNLOAD_FAILED } from './download-failed.ts';
import { NEAR, watchView } from './in-view.ts';
import type { FigureModel } from './model/figure.svelte.ts';
import { allowSpareWork, inSpareTime } from './spare-time.ts';
import type { FigureSpec } from './spec.ts';
import type { Started } from './start.ts';

const ACTIONS = [
  'pointerdown',
  'pointermove',
  'pointerup',
  'click',
  'dblclick',
  'keydown',
  'input',
  'change',
];

/** Notes what the reader does to a figure that is not ready, and gives the function that does it again. */
function holdActions(island: HTMLElement): () => Promise<void> {
  const held: [event: Event, target: HTMLInputElement, value: string, checked: boolean][] = [];
  const holding = new AbortController();
  const hold = (event: Event): void => {
    const target = event.target as HTMLInputElement;
    if (event.type === 'click' && target.closest('label, input, select, summary, a')) return;
    held.push([event, target, target.value, target.checked]);
  };
  for (const type of ACTIONS) island.addEventListener(type, hold, { signal: holding.signal });
  return async () => {
    holding.abort();
    for (const [event, target, value, checked] of held) {
      if (event.type === 'input' || event.type === 'change') Object.assign(target, { value, checked });
      target.dispatchEvent(new (event.constructor as typeof Event)(event.type, event));
      await Promise.resolve();
    }
  };
}

export class FigureIsland extends HTMLElement {
  private started?: Promise<Started>;
  private stopWatching?: () => void;
  private callOff?: () => void;
  private readonly replay = holdActions(this);

  connectedCallback(): void {
    this.stopWatching = watchView(this, (near) => this.approach(near), NEAR);
    for (const type of ['pointerover', 'focusin']) {
      this.addEventListener(type, this.wake);
      this.addEventListener(type, allowSpareWork);
    }
  }

  disconnectedCallback(): void {
    this.stopWatching?.();
    void this.started?.then(({ stop }) => stop());
  }

  private approach(near: boolean): void {
    if (!near) this.callOff?.();
    else if ('dormant' in this.dataset) this.callOff = inSpareTime(() => this.wake());
    else void this.wake();
  }

  async wake(): Promise<FigureModel> {
    return (await (this.started ??= this.start())).figure;
  }

  private async start(): Promise<Started> {
    try {
      const { start } = await import('./start.ts');
      const started = await start(this, JSON.parse(this.dataset.spec ?? '') as FigureSpec);
      this.toggleAttribute('ready', true);
      return started;
    } catch (error) {
      this.querySelector('.notice')!.innerHTML = `<p>${DOWNLOAD_FAILED}</p>`;
      throw error;
    } finally {
      await this.replay();
    }
  }
}

async function followLink(event?: PopStateEvent): Promise<void> {
  if (LINK_START.test(location.hash))
    await (await import('./classroom/open-link.ts')).openLink(location.hash, event?.state);
}

export function wakeFigures(): void {
  customElements.define('ariane-figure', FigureIsland);
  // Unlike `hashchange`, it also comes when the same link is opened again.
  addEventListener('popstate', followLink);
  void followLink();
}
