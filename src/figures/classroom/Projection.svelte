<!-- While it is there, its figure fills the screen, in the largest type that fits. -->
<script module lang="ts">
  import { addStyle } from '../add-style.ts';
  import css from '../styles/projection.css?inline';

  addStyle(css);
</script>

<script lang="ts">
  import { on } from 'svelte/events';
  import type { FigureModel } from '../model/figure.svelte.ts';

  const { figure }: { figure: FigureModel } = $props();
  const { element } = $derived(figure);

  const SMALLEST_TYPE = 14;
  /** Narrower than this, in em, the code would fold away under the drawing. */
  const WIDE_LAYOUT = 56;

  const leave = (): void => void (figure.projected = false);

  function fit(): void {
    let [fits, overflows] = [SMALLEST_TYPE, Math.max(16, innerWidth / WIDE_LAYOUT) + 0.5];
    while (overflows - fits > 0.5) {
      const size = (fits + overflows) / 2;
      element.style.fontSize = `${size}px`;
      if (element.scrollHeight > element.clientHeight) overflows = size;
      else fits = size;
    }
    element.style.fontSize = `${fits}px`;
  }

  $effect(() => {
    const { style } = element.parentElement ?? element;
    style.minHeight = `${element.offsetHeight}px`;
    element.classList.add('projected');
    // Where full screen is refused, as on an iPhone, the figure still fills the window.
    element.requestFullscreen?.().catch(() => {});
    element.focus({ preventScroll: true });
    const stops = [
      on(window, 'resize', fit),
      on(element, 'fullscreenchange', () => document.fullscreenElement || leave()),
      on(element, 'keydown', ({ key }) => key === 'Escape' && leave()),
    ];
    return () => {
      for (const stop of stops) stop();
      if (document.fullscreenElement) void document.exitFullscreen();
      element.classList.remove('projected');
      element.style.fontSize = style.minHeight = '';
      element.focus({ preventScroll: true });
    };
  });

  $effect(() => {
    void [figure.shown, figure.editing];
    fit();
  });
</script>

<button type="button" onclick={leave}>Quitter</button>
