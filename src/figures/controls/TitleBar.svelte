<script lang="ts">
  import { activitiesIn } from '../activities.ts';
  import { lazy } from '../lazy.ts';
  import { ALGORITHM_NAMES, loadAlgorithms } from '../library.ts';
  import type { FigureModel } from '../model/figure.svelte.ts';
  import { fields, projection } from '../parts.ts';
  import Controls from './Controls.svelte';

  const { figure, title }: { figure: FigureModel; title: string } = $props();

  const menu = lazy(() => import('./Menu.svelte'));
  let open = $state(false);
  let button = $state<HTMLButtonElement>();

  const loadMenu = (): Promise<unknown> =>
    Promise.all([menu.load(), fields.load(), projection.load(), loadAlgorithms(ALGORITHM_NAMES)]);

  // Left until the menu opens, an editor would start just as the reader presses something there.
  $effect(() => {
    // Started now, it would make the animation stutter.
    if (figure.spec.autoplay) return;
    for (const activity of activitiesIn('menu', figure)) $effect(() => figure.prepareChange({ activity }));
  });

  async function toggle(): Promise<void> {
    open = !open && Boolean(await figure.download(loadMenu()));
  }
</script>

<div class="bar controls">
  <span class="title">{title}</span>
  <div class="offered"><Controls {figure} place="bar" /></div>
  {#if figure.projected}<projection.value {figure} />{/if}
  <button
    type="button"
    class="more"
    aria-label="Plus d’options"
    aria-expanded={open}
    onclick={toggle}
    {@attach () => figure.prepare(loadMenu)}
    bind:this={button}
  >
    <svg viewBox="0 0 16 16" aria-hidden="true"><path d="M3 8h0M8 8h0M13 8h0" /></svg>
  </button>
  {#if open && button}<menu.value {figure} opener={button} close={() => (open = false)} />{/if}
</div>
