<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { ACTIVITIES } from './activities.ts';
  import TitleBar from './controls/TitleBar.svelte';
  import { NEAR, watchView } from './in-view.ts';
  import { FigureModel } from './model/figure.svelte.ts';
  import { figureTitle } from './model/titles.ts';

  import { graphEditor, laboratory } from './parts.ts';
  import Playback from './Playback.svelte';
  import type { FigureSpec } from './spec.ts';

  const { spec }: { spec: FigureSpec } = $props();

  export const figure = new FigureModel(untrack(() => spec));
  const { input, activity } = $derived(figure.shown);
  const title = $derived(spec.title ?? figureTitle(input, figure.lanes));
  const Activity = $derived(activity ? ACTIVITIES[activity].component.value : undefined);

  $effect(() => {
    if (figure.near && !(activity && ACTIVITIES[activity].keepsInput)) void figure.catchUp();
  });

  onMount(async () => {
    await figure.open();
    if (spec.autoplay && !matchMedia('(prefers-reduced-motion)').matches) figure.player.play();
  });
</script>

<figure
  class={['figure', { busy: figure.busy, opening: figure.busy === 'opening' }]}
  aria-label={title}
  tabindex="-1"
  bind:this={figure.element}
  {@attach (element) => watchView(element, (seen) => (figure.near = seen), NEAR)}
>
  {#if spec.benches}<laboratory.value {figure} />{/if}
  <TitleBar {figure} {title} />
  {#if figure.editing && input.kind === 'graph' && !activity}
    <graphEditor.value {figure} />
  {/if}
  <div class="notice" role="alert">
    {#if figure.notice}<p>{figure.notice}</p>{/if}
  </div>
  <div aria-live="polite">
    {#if figure.busy}<p class="working">Calcul en cours…</p>{/if}
  </div>
  <Activity {figure} />
  <Playback {figure} />
</figure>
