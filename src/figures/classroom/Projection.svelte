<!-- While it is there, its figure fills the screen, in the largest type that fits. -->
<script module lang="ts">
  import { addStyle } from '../add-style.ts';
  import css from '../styles/projection.css?inline';

  addStyle(css);
</script>

<script lang="ts">
  import { flushSync, untrack } from 'svelte';
  import { on } from 'svelte/events';
  import type { FigureModel } from '../model/figure.svelte.ts';
  import { keepFocus, pageCover } from './page-cover.ts';
  import { EXIT_LABEL, heightCauses, typeFitter } from './fit-type.ts';
  import { enterFullScreen } from './full-screen.ts';
  import { readingPlace } from './reading-place.ts';

  const { figure }: { figure: FigureModel } = $props();
  const { element } = $derived(figure);

  // Before the button below joins the bar, which it may lengthen, and while the page needs no layout.
  const cover = untrack(() => pageCover(element));
  const fitType = untrack(() => typeFitter(element));
  const returnToPlace = untrack(() => readingPlace(element.parentElement!));
  let foreseen = untrack(() => figure.projected?.type);
  untrack(() => element.focus({ preventScroll: true }));

  /** A program's first run brings the boxes of its variables. */
  const lentRun = $derived(figure.loan?.lanes[0]?.run);

  /** Going to full screen reports a resize even when the size stays the same. */
  let [width, height] = $state([innerWidth, innerHeight]);

  const end = (): void => void (figure.projected = undefined);

  function leave(): void {
    element.focus({ preventScroll: true });
    returnToPlace();
    end();
  }

  $effect(() => {
    cover(true);
    const stops = [
      enterFullScreen(),
      on(window, 'resize', () => ([width, height] = [innerWidth, innerHeight])),
      on(document, 'fullscreenchange', () => document.fullscreenElement || leave()),
      // On the window, after the menu and the editor, which have their own use for that key.
      on(window, 'keydown', ({ key, defaultPrevented }) => key === 'Escape' && !defaultPrevented && leave()),
      on(element, 'keydown', (event) => keepFocus(element, event)),
      on(window, 'beforeprint', () => flushSync(end)),
      // A shortcut can still take the focus to the page that the figure hides.
      on(document, 'focusin', ({ target }) => element.contains(target as Node) || end()),
    ];
    return () => {
      for (const stop of stops) stop();
      cover(false);
      element.style.fontSize = '';
    };
  });

  $effect(() => {
    void [heightCauses(figure), lentRun, height];
    fitType(width, foreseen);
    foreseen = undefined;
  });
</script>

<button type="button" onclick={leave}>{EXIT_LABEL}</button>
