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

  /** A program's first run brings the boxes of its variables. */
  const lentRun = $derived(figure.loan?.lanes[0]?.run);

  const sizeNow = (): string => `${innerWidth} ${innerHeight}`;
  /** Going to full screen reports a resize even when the size stays the same. */
  let windowSize = $state(sizeNow());

  const end = (): void => void (figure.projected = false);

  function leave(): void {
    element.focus({ preventScroll: true });
    end();
  }

  /** Each try lays the figure out. Its height nearly follows its type, so the second is often the last. */
  function fit(size = Math.max(16, innerWidth / WIDE_LAYOUT)): void {
    element.style.fontSize = `${Math.max(SMALLEST_TYPE, size)}px`;
    if (size <= SMALLEST_TYPE) return;
    const share = element.clientHeight / element.scrollHeight;
    if (share < 1) fit(size * share - 0.25);
  }

  $effect(() => {
    const { style } = element.parentElement ?? element;
    style.minHeight = `${element.offsetHeight}px`;
    element.focus({ preventScroll: true });
    // Not a class, since the figure writes its own anew when it is busy.
    element.toggleAttribute('data-projected', true);
    // Where full screen is refused, as on an iPhone, the figure still fills the window.
    element.requestFullscreen?.().catch(() => {});
    const stops = [
      on(window, 'resize', () => (windowSize = sizeNow())),
      on(element, 'fullscreenchange', () => document.fullscreenElement || leave()),
      on(element, 'keydown', ({ key }) => key === 'Escape' && leave()),
      // Without full screen, the keyboard can reach the page that the figure hides.
      on(document, 'focusin', ({ target }) => element.contains(target as Node) || end()),
    ];
    return () => {
      for (const stop of stops) stop();
      if (document.fullscreenElement) void document.exitFullscreen();
      element.removeAttribute('data-projected');
      element.style.fontSize = style.minHeight = '';
    };
  });

  $effect(() => {
    void [figure.shown, figure.editing, lentRun, windowSize];
    fit();
  });
</script>

<button type="button" onclick={leave}>Quitter</button>
