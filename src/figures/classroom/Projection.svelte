<!-- While it is there, its figure fills the screen, in the largest type that fits. -->
<script module lang="ts">
  import { addStyle } from '../add-style.ts';
  import css from '../styles/projection.css?inline';

  addStyle(css);
</script>

<script lang="ts">
  import { on } from 'svelte/events';
  import type { FigureModel } from '../model/figure.svelte.ts';
  import { setAsideAllBut } from './set-aside.ts';

  const { figure }: { figure: FigureModel } = $props();
  const { element } = $derived(figure);

  const SMALLEST_TYPE = 14;
  /** Narrower than this, in em, the code would fold away under the drawing. */
  const WIDE_LAYOUT = 56;

  const largestType = (): number => Math.max(16, innerWidth / WIDE_LAYOUT);

  function leave(): void {
    if (document.fullscreenElement) void document.exitFullscreen();
    else figure.projected = false;
  }

  /** Each try lays the figure out. Its height nearly follows its type, so the second is often the last. */
  function fit(size = largestType()): void {
    element.style.fontSize = `${Math.max(SMALLEST_TYPE, size)}px`;
    if (size <= SMALLEST_TYPE) return;
    const share = element.clientHeight / element.scrollHeight;
    if (share < 1) fit(size * share - 0.25);
  }

  /** Whether the browser has gone to full screen, or refused. Fitting the type before that is wasted. */
  let isThere = $state(false);

  $effect(() => {
    element.focus({ preventScroll: true });
    const putBack = setAsideAllBut(element);
    element.classList.add('projected');
    element.style.fontSize = `${largestType()}px`;
    // Where full screen is refused, as on an iPhone, the figure still fills the window.
    const arrive = (): void => void (isThere = true);
    Promise.resolve(element.requestFullscreen?.()).then(arrive, arrive);
    const stops = [
      on(window, 'resize', () => fit()),
      on(element, 'fullscreenchange', () => document.fullscreenElement || (figure.projected = false)),
      on(element, 'keydown', ({ key }) => key === 'Escape' && leave()),
    ];
    return () => {
      for (const stop of stops) stop();
      element.classList.remove('projected');
      element.style.fontSize = '';
      putBack();
      element.focus({ preventScroll: true });
    };
  });

  $effect(() => {
    void [figure.shown, figure.editing];
    if (isThere) fit();
  });
</script>

<button type="button" onclick={leave}>Quitter</button>
