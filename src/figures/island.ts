// The only script that a page runs for a figure that is still far from view. Astro's own islands cannot
// wait for a figure's parts before they hydrate it.
import { NEAR, watchView } from './in-view.ts';
import type { FigureSpec } from './spec.ts';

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

class FigureIsland extends HTMLElement {
  private started?: Promise<() => void>;
  private stopWatching?: () => void;

  connectedCallback(): void {
    const replay = holdActions(this);
    const wake = (): void => void (this.started ??= this.start(replay));
    this.stopWatching = watchView(this, (near) => near && wake(), NEAR);
    this.addEventListener('focusin', wake);
  }

  disconnectedCallback(): void {
    this.stopWatching?.();
    void this.started?.then((stop) => stop());
  }

  private async start(replay: () => Promise<void>): Promise<() => void> {
    const { start } = await import('./start.ts');
    const stop = await start(this, JSON.parse(this.dataset.spec ?? '') as FigureSpec);
    this.toggleAttribute('ready', true);
    await replay();
    return stop;
  }
}

customElements.define('ariane-figure', FigureIsland);
